// A dialog keeps what its caller asked for, and follows what is typed.
import { expect } from "vitest";
import { clickSheet, dropOn } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

const CALLS = {
  throw: ({ ilse }) => [ilse, "STR"],
  save: ({ ilse }) => [ilse, "evasion"],
  attack: ({ ilse }) => [ilse.items.getName("Revolver")],
  morale: ({ guard }) => [guard],
  reaction: () => [],
  opposed: ({ ilse, guard }) => [ilse, "Sneak", guard, "Notice"],
  request: ({ ilse }) => [ilse, "Notice"],
  damage: ({ guard }) => [guard, "1d6"],
  heal: ({ guard }) => [guard, "1d6"],
  hazard: ({ ship }) => [ship, "1d6"],
  repair: ({ ship }) => [ship, "1d6"],
  sustainedFire: ({ ship }) => [ship],
  batteryRun: ({ ship }) => [ship],
  rest: ({ ilse }) => [ilse],
  awardXp: ({ ilse }) => [ilse, 3],
};

onOneGeneration((test) => {
  test.for(Object.keys(CALLS))("%s keeps a secret mode", async (name, { gm }) => {
    await gm.start(() => gm.api[name](...CALLS[name](gm), { dialog: true, mode: "blind" }));
    await gm.dialog.press();
    const card = gm.card();
    expect(card.system.mode ?? (card.blind && "blind")).toBe("blind");
  });

  test("damage keeps what its text and its options say", async ({ gm }) => {
    await gm.start(() => gm.api.damage(gm.guard, "2d6 ship gun AP 5", { dialog: true, nonLethal: true }));
    await gm.dialog.press();
    expect(gm.card().system.payload).toMatchObject({ formula: "2d6", weaponClass: "shipGun", ap: 5, nonLethal: true });
  });

  test("the range tick follows the distance, unless it is changed afterwards", async ({ gm }) => {
    const roll = async (...fills) => {
      await gm.start(() => gm.api.attack(gm.ilse.items.getName("Revolver"), { dialog: true, targets: [gm.guard] }));
      for (const fill of fills) await gm.dialog.fill(...fill);
      const ticked = gm.dialog.control("Beyond normal").checked;
      await gm.dialog.press();
      return [ticked, gm.card().system.rows[0].modifiers.some(({ key }) => key === "longRange")];
    };
    expect(await roll(["Distance", "50"])).toEqual([true, true]);
    expect(await roll(["Distance", "50"], ["Distance", "x"], ["Distance", "5"])).toEqual([false, false]);
    expect(await roll(["Distance", "50"], ["Beyond normal", false])).toEqual([false, false]);
  });

  test("cargo, a trained skill and a background are lost only after a question", async ({ gm }) => {
    await gm.ilse.update({ "system.skills.zerog": { label: "Zero-G", level: 1 } });
    const cases = [
      [() => clickSheet(gm, gm.ship, "unload", "filters"), () => "filters" in gm.ship.system.cargo],
      [() => clickSheet(gm, gm.ilse, "removeSkill", "zerog"), () => "zerog" in gm.ilse.system.skills],
      [() => dropOn(gm, gm.ilse, "backgrounds/noble"), () => !gm.ilse.items.getName("Noble")],
    ];
    for (const [act, isKept] of cases) {
      await act();
      await gm.dialog.press("Close window");
      expect(isKept()).toBe(true);
      await act();
      await gm.dialog.press();
      expect(isKept()).toBe(false);
    }
  });
});
