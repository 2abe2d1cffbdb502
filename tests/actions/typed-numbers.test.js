// Numbers, dice and units as people type them.
import { expect } from "vitest";
import { hpOf, statusesOf } from "./harness/reading.js";
import { typeInto, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

onOneGeneration((test) => {
  test("two changes to a quantity at once both count", async ({ table, gm, p1 }) => {
    const { id } = await gm.give(gm.ilse, "gear/healing-stim", { quantity: 3 });
    await table.atOnce(...[gm, p1].map((tab) => () => typeInto(tab, tab.ilse, "quantity", "+2", id)));
    expect(gm.ilse.items.get(id).system.quantity).toBe(7);
  });

  test.for([
    ["2D", 7],
    ["1d6x10", 30],
    ["1d8[fire]", 3],
    ["2d6 ignoring armor", 7],
  ])("/damage %s", async ([text, dealt], { gm }) => {
    gm.select("Dock guard 1");
    gm.dice(3, 4);
    await gm.command(`/damage ${text}`);
    expect([gm.notices, gm.card().system.payload.amount]).toEqual([[], dealt]);
  });

  test("a dash that could be a target or a DM is asked about", async ({ p1 }) => {
    await p1.command("/throw STR - 8");
    expect([p1.cards, p1.notices]).toEqual([[], [expect.stringContaining("Write 8+ or DM-8")]]);
  });

  test("a scene's unit is read in many languages", async ({ gm }) => {
    const { metresPerUnit } = await gm.load("foundry/map/units");
    const read = (units) => new Set(units.split(",").map(metresPerUnit));
    expect(read("m,M.,metros,mètres,metres,Meter,metri,метров,")).toEqual(new Set([1]));
    expect(read("ft,feet,pies,pieds,Fuß,'")).toEqual(new Set([0.3048]));
    expect([read("km,kilómetros"), read("parsecs,hexes,AU")]).toEqual([new Set([1000]), new Set([null])]);
  });

  test("maximum hit points are edited as the header shows them", async ({ gm }) => {
    await gm.bram.update({ "system.level": 4, "system.hp.max": 32 });
    const shown = async () => (await viewOf(gm, gm.bram, true)).play.maxHp.value;
    expect([await shown(), gm.bram.system.hp.max]).toEqual([40, 40]);
    await typeInto(gm, gm.bram, "maxHp", "42");
    expect([await shown(), gm.bram.system.hp.max]).toEqual([42, 42]);
  });

  test("a save's target is at least 1, by every route", async ({ gm }) => {
    const { correctThrow } = await gm.load("features/throws/actions");
    const card = await gm.api.save(gm.ilse, "evasion");
    const routes = [
      () => gm.api.save(gm.ilse, "evasion", { target: -4 }),
      () => gm.api.request(gm.ilse, "evasion save -4+"),
      () => correctThrow(card, -4, []),
    ];
    for (const route of routes) expect(await refusal(route)).toBe("tooLow");
    await gm.set("saveTarget", -4);
    expect(gm.game.settings.get("starthrow", "saveTarget")).toBe(1);
  });

  test("hit dice that are typed keep an NPC's wounds, and leave the dead dead", async ({ gm }) => {
    const [hurt, dead] = [gm.guard, gm.who("Dock guard 2")];
    await gm.api.damage(hurt, "1", { apply: true });
    await gm.api.damage(dead, "9", { apply: true });
    for (const npc of [hurt, dead]) await typeInto(gm, npc, "hitDice", "2");
    expect(hpOf(hurt)).toBe("8/9");
    expect(hpOf(dead)).toBe("0/9");
    expect(statusesOf(dead)).toEqual(["dead"]);
  });
});
