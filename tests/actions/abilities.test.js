import { expect } from "vitest";
import { everyoneOwns, hpOf, statusesOf } from "./harness/reading.js";
import { clickSheet, dropOn, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";

const ability = async (actor, system) =>
  (await actor.createEmbeddedDocuments("Item", [{ name: "Spit", type: "ability", system }]))[0];
const SPIT = {
  deals: "damage",
  dice: "2",
  save: "evasion",
  status: "blind",
  bonus: "ac",
  bonusValue: -2,
  lasts: "rounds",
  rounds: 2,
};
const stateOf = (actor) => [hpOf(actor), actor.system.ac, ...statusesOf(actor)].join(" ");

onOneGeneration((test, generation) => {
  test("uses run out, and come back with the scene, a rest or a click, for that token alone", async ({ gm }) => {
    const base = gm.game.actors.getName("Dock guard");
    const ids = [
      (await ability(base, { uses: { per: "scene", max: 2 } })).id,
      (await ability(base, { uses: { per: "day" } })).id,
    ];
    const left = (actor = gm.guard) => ids.map((id) => actor.items.get(id).system.usesLeft.value);
    for (const id of [ids[0], ...ids]) await gm.api.useAbility(gm.guard.items.get(id));
    expect(await refusal(() => gm.api.useAbility(gm.guard.items.get(ids[1])))).toBe("noUsesLeft.day");
    await clickSheet(gm, gm.guard, "regainUse", ids[0]);
    expect([left(), left(gm.who("Dock guard 2"))]).toEqual([
      [1, 0],
      [2, 1],
    ]);
    await gm.api.endScene(gm.ilse, { passTime: true });
    expect(left()).toEqual([2, 0]);
    const night = await gm.api.rest(gm.guard);
    expect(left()).toEqual([2, 1]);
    await gm.api.undo(night);
    expect(left()).toEqual([2, 0]);
  });

  test("what an enemy regains is for the GM, and what it drains goes to its target", async ({ gm, p1 }) => {
    gm.target("Bram Okoro");
    const drain = await gm.api.useAbility(await ability(gm.guard, { strain: 2, uses: { per: "scene" } }));
    await clickSheet(gm, gm.guard, "endScene");
    expect(drain.system.targets[0].name).toBe("Bram Okoro");
    expect(await gm.read()).toEqual(expect.stringContaining("Spit is ready"));
    expect(p1.card().isContentVisible).toBe(false);
  });

  test("of two who take the last use at once, one gets it", async ({ gm, p1, table }) => {
    const { id } = await ability(gm.ilse, { uses: { per: "day" } });
    const results = await table.atOnce(
      ...[gm, p1].map((tab) => () => tab.api.useAbility(tab.ilse.items.get(id)).then(() => "used")),
    );
    expect([results, gm.ilse.items.get(id).system.uses.spent]).toEqual([["used", "doneMeanwhile"], 1]);
  });

  test("a timed effect lands once, never stacks, runs out and can be undone", async ({ gm, p2, table }) => {
    const spit = await ability(gm.guard, SPIT);
    const use = () => gm.api.useAbility(spit, { targets: [gm.bram] });
    const [first, second] = [await use(), await use()];
    await table.atOnce(...[gm, p2].map((tab) => () => tab.api.applyDamage(tab.card(first))));
    expect([stateOf(gm.bram), gm.bram.effects.size]).toEqual(["7/9 14 blind", 1]);
    for (const order of [
      [first, second],
      [second, first],
    ]) {
      const states = [];
      for (const card of [first, second]) await gm.api.applyDamage(card);
      for (const card of order) {
        states.push(stateOf(gm.bram));
        await gm.api.undo(card);
      }
      expect([...states, stateOf(gm.bram), gm.bram.effects.size]).toEqual([
        "5/9 14 blind",
        "7/9 14 blind",
        "9/9 16",
        0,
      ]);
    }

    await gm.api.applyDamage(first);
    await gm.game.time.advance(12);
    await table.idle();
    expect(stateOf(gm.bram)).toBe("7/9 16");
    await gm.api.applyDamage(second);
    await gm.bram.toggleStatusEffect("blind");
    expect([stateOf(gm.bram), gm.bram.effects.size]).toEqual(["5/9 16", 0]);
  });

  test("a save resists all of it, and the card outlives the ability", async ({ gm }) => {
    const spit = await ability(gm.guard, SPIT);
    const card = await gm.api.useAbility(spit, { targets: [gm.ilse, gm.bram] });
    await spit.delete();
    gm.dice(20, 1);
    await gm.press(card, "Roll 2 saves");
    await gm.api.applyDamage(card);
    expect([gm.ilse, gm.bram].map(stateOf)).toEqual(["6/6 14", "7/9 14 blind"]);
  });

  test("an effect that is cut short is finished", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      const card = await gm.api.useAbility(await ability(gm.guard, SPIT), { targets: [gm.bram] });
      const cut = await table.cutShort(gm, writes, () => gm.api.applyDamage(card));
      expect(stateOf(gm.bram)).toBe("7/9 14 blind");
      return cut;
    }));

  test("a craft mends itself, and a player cannot use another's ability", async ({ gm, p1 }) => {
    const { id } = await ability(gm.ship, { deals: "healing", dice: "3", affects: "self" });
    await gm.ship.update({ "system.hp.value": 10 });
    await gm.table.idle();
    expect(await refusal(() => p1.api.useAbility(p1.ship.items.get(id)))).toBe("notOwner");
    await everyoneOwns(gm, gm.ship);
    await p1.api.applyDamage(await p1.api.useAbility(p1.ship.items.get(id)));
    expect(hpOf(p1.ship)).toBe("13/20");
  });

  test("an NPC's Force Arms grows with its psychic level, whatever its skill DM", async ({ gm }) => {
    await dropOn(gm, gm.guard, "techniques/force-arms");
    await gm.guard.update({ system: { skillDm: 1, psychicLevel: 4 } });
    await gm.api.useTechnique(gm.guard.items.getName("Force Arms"));
    expect(gm.guard.system.ac).toBe(19);
  });

  test("a dropped technique makes an NPC psychic, and its Effort comes back", async ({ gm }) => {
    await dropOn(gm, gm.guard, "techniques/stun-mind");
    const stun = gm.guard.items.getName("Stun Mind");
    expect(gm.guard.system.effortPool.max).toBe(1 + stun.system.level);
    await gm.guard.update({ "system.statedEffort": 1 });
    await gm.api.useTechnique(stun);
    expect(await refusal(() => gm.api.useTechnique(stun))).toBe("noEffort");
    await gm.api.rest(gm.api.party(), { passTime: true });
    expect(gm.guard.system.effortPool.value).toBe(1);
  });

  test("an NPC's skill DM counts only for what it is good at", async ({ gm }) => {
    const { ACTOR_SAVERS } = await gm.load("sheets/actor-handlers");
    const dms = async () => {
      const cards = [];
      for (const text of ["Notice", "Sneak", "Fix", "STR"]) cards.push(await gm.api.throw(gm.guard, text));
      return cards.map(({ system }) => system.modifiers[0].value);
    };
    await ACTOR_SAVERS.goodAt(gm.guard, " notice;SNEAK, ,Notice");
    expect(await refusal(() => ACTOR_SAVERS.goodAt(gm.guard, "Fix, Notise"))).toBe("unknownWord");
    expect([await dms(), (await viewOf(gm, gm.guard)).page.skills.map(({ label }) => label)]).toEqual([
      [1, 1, 0, 0],
      ["Notice", "Sneak"],
    ]);
    await ACTOR_SAVERS.goodAt(gm.guard, "");
    expect(await dms()).toEqual([1, 1, 1, 1]);
  });

  test("a focus counts its daily use from the level that gives it", async ({ gm }) => {
    const lucky = await gm.give(gm.bram, "foci/lucky");
    expect(lucky.system.usesLeft).toBeNull();
    await lucky.update({ "system.level": 2 });
    await clickSheet(gm, gm.bram, "useItem", lucky.id);
    await gm.api.endScene(gm.bram);
    expect(lucky.system.usesLeft).toEqual({ value: 0, max: 1 });
    await gm.api.rest(gm.bram);
    expect(await gm.read()).toContain("Lucky is ready again");
  });
});
