// What a macro or a module meets.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { hpOf } from "./harness/reading.js";
import { onBothGenerations } from "./harness/table.js";

const messageOf = (call) =>
  call().then(
    () => "not refused",
    ({ message }) => message,
  );
const arm = async (actor, system) =>
  (await actor.createEmbeddedDocuments("Item", [{ name: "Gun", type: "weapon", system }]))[0];

onBothGenerations((test) => {
  test("bad input names its cause and posts nothing", async ({ p1 }) => {
    const { api, ilse } = p1;
    const [broken, gun] = [await arm(ilse, { damage: "2dd" }), ilse.items.getName("Revolver")];
    const calls = [
      () => api.attack(broken),
      () => api.throw(ilse, "Notcie 8+"),
      () => api.throw(ilse, "Telepathy"),
      () => api.throw(p1.bram, "STR 8+"),
      () => api.attack(gun, { situation: { distance: 500 } }),
      () => api.attack(gun, { situation: { cover: "lots" } }),
      () => api.morale([ilse]),
      () => api.request([ilse], "Notice"),
      () => api.damage(ilse, "1001d6"),
    ];
    expect([...(await Promise.all(calls.map(messageOf))), p1.cards.length]).toEqual([
      '"2dd" is not a dice formula. Write it like 2d6+1.',
      '"Notcie" is not known. Did you mean Notice?',
      "Ilse Varga is not trained in Telepathy, and a discipline cannot be used untrained.",
      "You do not own Bram Okoro.",
      "That is beyond the maximum range of Revolver.",
      '"lots" is not one of: none, typical, perfect.',
      "Only NPCs who are still standing check morale, and none is selected.",
      "Only a GM can do that.",
      "That is over the limit of 1000 dice.",
      0,
    ]);
  });

  test("documents made from any subset of the stored paths are ready to use", async ({ gm }) => {
    const make = (type, system, items = []) => gm.Actor.create({ name: type, type, system, items });
    const hero = await make("character", { skills: { shoot: { level: 0 } }, hp: { max: 9 } });
    const foe = await make("npc", { baseAc: 10, hp: { value: 12 } }, [
      { name: "Mail", type: "armor", system: { ac: 15 } },
    ]);
    const ship = await make("starship", { hullClass: "fighter" });
    expect(hpOf(hero)).toBe("9/9");
    expect(hpOf(foe)).toBe("12/12");
    expect(ship.system.protection).toBe("vehicle");
    expect([hero, foe, ship].map(({ prototypeToken }) => prototypeToken.actorLink)).toEqual([true, false, true]);

    gm.dice(14, 3);
    const card = await gm.api.attack(await arm(hero, {}), { targets: [foe] });
    expect([card.rolls[0].hit, card.system.rows[0].defence.ac]).toEqual([false, 15]);
    const { system } = await gm.api.attack(await gm.give(foe, "weapons/laser-rifle"));
    expect(system.modifiers.map(({ key }) => key)).toEqual(["attackBonus", "energy"]);
  });

  test("hooks fire in order, and can add a modifier or stop a roll", async ({ gm }) => {
    const calls = [];
    for (const hook of ["preRoll", "roll", "preApplyDamage", "applyDamage", "undoDamage"])
      gm.Hooks.on(`starthrow.${hook}`, () => void calls.push(hook));
    gm.Hooks.once(
      "starthrow.preRoll",
      ({ modifiers }) => void modifiers.push({ key: "luck", label: "Luck", value: 5 }),
    );
    gm.dice(10, 1);
    const card = await gm.api.attack(gm.ilse.items.getName("Revolver"), { targets: [gm.guard] });
    await gm.api.applyDamage(card);
    await gm.api.undoDamage(card);
    expect([calls.join(" "), card.rolls[0].total]).toEqual(["preRoll roll preApplyDamage applyDamage undoDamage", 18]);
    gm.Hooks.once("starthrow.preRoll", () => false);
    expect(await messageOf(() => gm.api.throw(gm.ilse, "STR"))).toBe("A module stopped that.");
  });

  test("modules get roll data, an attack's item, and the paths for Item Piles", async ({ gm }) => {
    const gun = gm.ilse.items.getName("Revolver");
    const { dex, skill, level, ac, attackBonus } = gm.ilse.getRollData();
    expect(dex).toBe(1);
    expect(skill.shoot).toBe(1);
    expect(skill.fix).toEqual(-1);
    expect(level).toBe(1);
    expect(ac).toBe(14);
    expect(attackBonus).toBe(1);

    for (const [card, id] of [
      [await gm.api.attack(gun), gun.id],
      [await gm.api.throw(gm.ilse, "STR"), undefined],
    ]) {
      expect([
        card.flags.starthrow?.itemId,
        (await card.renderHTML()).querySelector(".st-card").dataset.itemId,
      ]).toEqual([id, id]);
    }
  });

  test("a handover moves all or nothing, whichever of its writes a module stops", async ({ table, gm }) => {
    const moved = [];
    for (let failing = 1; failing <= 5; failing++) {
      let writes = 0;
      const [listener, before] = [gm.Hooks.on("preUpdateActor", () => ++writes !== failing), gm.bram.system.credits];
      const refused = (await messageOf(() => gm.api.transfer(gm.ilse, gm.bram, 10))) !== "not refused";
      gm.Hooks.off("preUpdateActor", listener);
      await table.idle();
      expect([gm.ilse.system.credits + gm.bram.system.credits, gm.bram.system.credits - before]).toEqual([
        420,
        refused ? 0 : 10,
      ]);
      moved.push(!refused);
    }
    expect(moved).toEqual([false, false, false, true, true]);
  });

  test("importActors lists its guesses, never overwrites, and refuses nonsense", async ({ gm }) => {
    const text = readFileSync(fromRoot("tests/fixtures/import/stat-lines.txt"), "utf8");
    const [first, second] = [await gm.api.importActors(text), await gm.api.importActors(`${text}\nWhat is this 1 2 3`)];
    expect(first.actors.map(({ name }) => name)).toEqual(["Dock Enforcer", "Hired Gun"]);
    expect(first.warnings).toContain("Dock Enforcer: guessed Hit points as 9.");
    expect(first.warnings).toContain("Dock Enforcer: guessed Attack · Skill as Shoot.");
    expect(second.warnings[0]).toContain("Line 4 is not a stat line");
    expect(gm.game.actors.filter(({ name }) => name === "Hired Gun")).toHaveLength(2);
    expect(await messageOf(() => gm.api.importActors("hello"))).toContain("Nothing could be imported. Line 1");
  });
});
