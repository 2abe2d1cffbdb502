import { expect } from "vitest";
import { hpOf, startCombat, statusesOf } from "./harness/reading.js";
import { onBothGenerations } from "./harness/table.js";

const GUARDS = [1, 2, 3, 4].map((number) => `Dock guard ${number}`);

onBothGenerations((test, generation) => {
  test("the wrecked, the crippled and the unconscious are skipped", async ({ gm }) => {
    const combat = await startCombat(gm, "Ilse Varga", "Bram Okoro", "Patrol car", "Kestrel", "Dock guard 1");
    await gm.api.damage([gm.who("Patrol car"), gm.ship], "99", { weaponClass: "", apply: true });
    await gm.api.damage(gm.guard, "99", { nonLethal: true, apply: true });
    await gm.game.settings.set("core", "combatTrackerConfig", { skipDefeated: true });
    const acted = new Set();
    for (let turn = 0; turn < 5; turn++) {
      await combat.nextTurn();
      acted.add(combat.turns[combat.turn].name);
    }
    expect([...acted].map(String).sort()).toEqual(["Bram Okoro", "Ilse Varga"]);
  });

  test("a token is offered only the statuses of its kind", async ({ gm }) => {
    const offered = (type) =>
      gm.CONFIG.statusEffects.filter(({ hud }) => hud?.actorTypes.includes(type) ?? true).map(({ id }) => id);
    // Before v14, such a list keeps the HUD of a token with no actor from opening.
    if (generation < 14) return expect(offered("starship")).toEqual(offered("character"));
    expect(offered("starship")).toEqual([
      "dead",
      "crippled",
      "coverTypical",
      "coverPerfect",
      "particulates",
      "invisible",
      ...["Surrender", "Flee", "Hold", "Press", "Attack"].map((band) => `morale${band}`),
      ...["drive", "guns", "plating", "jumpDrive", "bridge"].map((system) => `${system}Out`),
    ]);
    expect(offered("character")).toEqual(expect.arrayContaining(["prone", "frail"]));
    expect(offered("character").filter((id) => /morale|wrecked/.test(id))).toEqual([]);
  });

  test("a status that is disabled or has expired can be set again, from the token or by hit points", async ({ gm }) => {
    const spent = generation === 14 ? { "duration.expired": true } : { disabled: true };
    for (const id of ["prone", "dying"]) await (await gm.bram.toggleStatusEffect(id)).update(spent);
    await gm.bram.toggleStatusEffect("prone");
    await gm.api.damage(gm.bram, "99", { apply: true });
    expect([statusesOf(gm.bram), gm.bram.effects.size]).toEqual([["dying", "prone"], 2]);
  });

  test("morale is offered whichever encounter the GM is viewing", async ({ gm, table }) => {
    await startCombat(gm, ...GUARDS);
    await startCombat(gm, "Gravtank");
    await gm.api.damage(gm.guard, "99", { apply: true });
    await table.idle();
    expect(await gm.read()).toContain("first loss");
  });

  test("an offer of morale says so when everyone on it has gone", async ({ gm, table }) => {
    await startCombat(gm, ...GUARDS.slice(0, 2));
    await gm.api.damage(gm.guard, "99", { apply: true });
    await table.idle();
    await gm.who(GUARDS[1]).token.delete();
    const { checkPrompted } = await gm.load("features/morale/actions");
    await expect(async () => checkPrompted(gm.card())).rejects.toHaveProperty("reason", "noneStanding");
  });

  test("a shield stops one Shock a round, whichever encounter the attacker is viewing", async ({ gm }) => {
    await gm.give(gm.guard, "armour/shield");
    await startCombat(gm, "Ilse Varga", "Dock guard 1");
    await gm.Combat.create({});
    const stab = async () => {
      gm.dice(1);
      const { system } = await gm.api.attack(gm.ilse.items.getName("Knife"), {
        targets: [gm.guard],
        situation: { adjacent: true },
      });
      return system.rows[0].situation.shieldSpent;
    };
    expect([await stab(), await stab()]).toEqual([false, true]);
  });

  test("a token's bar has changed hit points by the time that its call resolves", async ({ gm }) => {
    await gm.bram.modifyTokenAttribute("hp", -3, true, true);
    expect([hpOf(gm.bram), gm.bram.system.receipts.all.map(({ amounts }) => -amounts[0].amount)]).toEqual(["6/9", [3]]);
  });
});
