import { expect } from "vitest";
import { sheetAction } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

onOneGeneration((test) => {
  test("every technique can be used at its own level and at the highest", async ({ gm }) => {
    const techniques = await gm.game.packs.get("starthrow.techniques").getDocuments();
    const faults = [];
    for (const technique of techniques) {
      const { discipline, level, deals } = technique.system;
      const psychic = await gm.Actor.create({ name: "P", type: "character", items: [technique.toObject()] });
      for (const trained of new Set([level, 4])) {
        await psychic.update({ system: { skills: { [discipline]: { level: trained } } } });
        await sheetAction(gm, psychic, "release", psychic.items.contents[0].id);
        const [known] = psychic.items.contents;
        if (known.system.uses.spent > 0) await known.update({ "system.uses.spent": 0 });
        const card = await gm.api.useTechnique(known);
        if (deals !== "nothing" && trained === 4 && card.rolls.length === 0)
          faults.push(`${technique.name} rolls nothing`);
        if (/undefined|NaN/.test(await gm.read(card))) faults.push(technique.name);
      }
    }
    expect([techniques.length > 30, faults]).toEqual([true, []]);
  });

  test("a technique that two people start to hold at once holds one Effort", async ({ table, gm, p1 }) => {
    await table.atOnce(...[gm, p1].map((tab) => () => tab.api.useTechnique(tab.ilse.items.getName("Force Arms"))));
    expect(gm.ilse.system.effortPool).toEqual({ value: 2, max: 3 });
  });

  test("the fallen use no technique, and someone who is marked as dead does not heal by rest", async ({ gm }) => {
    await gm.ilse.update({ "system.hp.value": 2 });
    await gm.ilse.toggleStatusEffect("dead");
    await gm.api.rest(gm.ilse);
    await expect(gm.api.useTechnique(gm.ilse.items.getName("Move Object"))).rejects.toThrow("is down");
    expect(gm.ilse.system.hp.value).toBe(2);
  });
});
