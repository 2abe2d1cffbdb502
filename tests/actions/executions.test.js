import { expect } from "vitest";
import { hpOf, statusesOf } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const execute = (tab, weapon, situation) =>
  tab.api.execute(tab.bram.items.getName(weapon), { target: tab.guard, situation });
const toughen = (gm) => gm.guard.update({ "system.hp": { value: 37, max: 37 } });

onOneGeneration((test) => {
  test("a blow needs no roll, and fells without telling a player how many hit points that took", async ({
    gm,
    p2,
    table,
  }) => {
    await toughen(gm);
    expect(await refusal(() => execute(p2, "Knife"))).toBe("outOfReach");
    const card = await execute(p2, "Knife", { adjacent: true });
    await table.idle();
    const before = await p2.read(card);
    await gm.api.applyDamage(gm.card(card));
    await table.idle();
    expect(card.rolls).toEqual([]);
    expect(statusesOf(gm.guard)).toEqual(["dead"]);
    expect(before + (await p2.read(card))).toEqual(expect.not.stringContaining("37"));
    await gm.api.undo(gm.card(card));
    expect(hpOf(gm.guard)).toBe("37/37");
  });

  test("a shot is Shoot+DEX by range, and a save leaves the greatest damage", async ({ gm }) => {
    await toughen(gm);
    const targets = [];
    for (const distance of [2, 100, 101])
      targets.push((await execute(gm, "Combat Rifle", { distance })).system.test.target);
    gm.dice(1, 1);
    expect([targets, (await execute(gm, "Combat Rifle")).system.consequences]).toEqual([[6, 8, 10], []]);
    gm.dice(6, 6, 16);
    const card = await execute(gm, "Combat Rifle");
    await gm.press(card, "Physical save");
    await gm.api.applyDamage(card);
    expect(gm.card().system.total).toBe(15);
    expect(hpOf(gm.guard)).toBe("23/37");
    expect(gm.bram.items.getName("Combat Rifle").system.ammo.fired).toBe(true);
  });

  test("Sniper, Assassin and Alert do what they say, in copies from the first release too", async ({ gm }) => {
    const old = async (actor, key, level) => {
      const data = (await gm.entry(`foci/${key}`)).toObject();
      const { uses: _, perks, ...system } = data.system;
      await actor.createEmbeddedDocuments("Item", [
        { ...data, system: { ...system, level, perks: perks.filter(({ kind }) => !kind.startsWith("execution")) } },
      ]);
    };
    await old(gm.bram, "sniper", 2);
    const { rolls, system } = await execute(gm, "Combat Rifle");
    expect(rolls[0].dice[0].results.length).toBe(3);
    expect(system.payload.saveDm).toEqual(-5);
    expect(system.payload.amount).toBe(28);
    await old(gm.bram, "assassin", 1);
    await gm.give(gm.bram, "weapons/revolver");
    const types = [
      await execute(gm, "Revolver", { adjacent: true }),
      await execute(gm, "Combat Rifle", { adjacent: true }),
    ].map(({ type }) => type);
    expect(types).toEqual(["effect", "throw"]);
    await old(gm.ilse, "alert", 1);
    expect(await refusal(() => gm.api.execute(gm.bram.items.getName("Revolver"), { target: gm.ilse }))).toBe(
      "tooAlert",
    );
  });

  test("undoing an earlier wound raises no victim, and nobody is executed through a wall or with a burst", async ({
    gm,
  }) => {
    await toughen(gm);
    const wound = await gm.api.damage(gm.guard, "6", { apply: true });
    await gm.bram.items.getName("Combat Rifle").update({ "system.bursting": true });
    const card = await execute(gm, "Combat Rifle", { modifier: 9 });
    await gm.api.applyDamage(card);
    await gm.api.undo(wound);
    await gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 500] }]);
    expect(card.system.payload.amount).toBe(14);
    expect(hpOf(gm.guard)).toBe("0/37");
    expect(await refusal(() => execute(gm, "Combat Rifle"))).toBe("noLineOfSight");
  });

  test("only a person can be executed, by someone else, and not with a grenade", async ({ gm }) => {
    const [rifle, grenade] = [gm.bram.items.getName("Combat Rifle"), await gm.give(gm.bram, "weapons/grenade")];
    const reasons = [
      [rifle, gm.ship],
      [rifle, gm.bram],
      [grenade, gm.guard],
    ].map(([weapon, target]) => refusal(() => gm.api.execute(weapon, { target })));
    expect([await Promise.all(reasons), gm.cards]).toEqual([["peopleOnly", "oneVictim", "cannotExecute"], []]);
  });
});
