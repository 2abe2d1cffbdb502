import { expect } from "vitest";
import { startCombat, statusesOf } from "./harness/reading.js";
import { onBothGenerations, refusal } from "./harness/table.js";

onBothGenerations((test) => {
  test("a card that gives Unconscious keeps it until the card is undone", async ({ gm }) => {
    const system = { role: "consumable", use: { status: "unconscious" } };
    const [drug] = await gm.ilse.createEmbeddedDocuments("Item", [{ name: "Drug", type: "gear", system }]);
    const card = await gm.api.click(drug);
    await gm.api.applyDamage(card);
    await gm.api.damage(gm.ilse, "1", { apply: true });
    expect(statusesOf(gm.ilse)).toEqual(["unconscious"]);
    await gm.api.undoDamage(card);
    expect(statusesOf(gm.ilse)).toEqual([]);
  });

  test("Dead that was set by hand outlasts damage and a new round", async ({ table, gm }) => {
    const combat = await startCombat(gm, "Dock guard 1", "Ilse Varga");
    await gm.api.damage(gm.ilse, "9", { apply: true });
    for (const actor of [gm.guard, gm.ilse]) await actor.toggleStatusEffect("dead", { overlay: true });
    await gm.api.damage(gm.guard, "1", { apply: true });
    await combat.nextRound();
    await table.idle();
    expect([statusesOf(gm.guard), statusesOf(gm.ilse)]).toEqual([["dead"], ["dead", "dying"]]);
  });

  test("Frail that is switched on at 0 HP gives one answer everywhere", async ({ table, gm }) => {
    await gm.api.damage(gm.ilse, "9", { apply: true });
    await gm.ilse.toggleStatusEffect("frail");
    await table.idle();
    expect([statusesOf(gm.ilse), await refusal(() => gm.api.firstAid(gm.bram, gm.ilse))]).toEqual([
      ["dead", "frail"],
      "deadPatient",
    ]);
    await gm.ilse.toggleStatusEffect("frail");
    await table.idle();
    expect(statusesOf(gm.ilse)).toEqual(["dying"]);
  });
});
