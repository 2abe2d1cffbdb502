// An Undo never takes back what has been used.
import { expect } from "vitest";
import { countOf } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";
import { checkOut } from "./harness/trade.js";
import { fitOut, jump } from "./harness/voyage.js";

const PISTOL = "Semi-Auto Pistol";

onOneGeneration((test) => {
  test("a drive that has made a jump is refunded only once the jump is undone", async ({ gm }) => {
    await fitOut(gm);
    await gm.api.pay(gm.ship, 100_000);
    await checkOut(gm, gm.ship, { "Jump Drive 2": 1 });
    const purchase = gm.card();
    const voyage = await jump(gm, [4, 4], { hexes: 2 });
    expect(await refusal(() => gm.api.undo(purchase))).toBe("usedSince");
    for (const card of [voyage, purchase]) await gm.api.undo(card);
    expect(gm.ship.system.credits).toBe(110_000);
  });

  test.for([
    ["renamed", { name: "Old Faithful" }],
    ["fired", { "system.ammo.spent": 3 }],
  ])("a looted gun that has been %s is not put back", async ([, changes], { gm }) => {
    const card = await gm.api.loot(gm.guard, gm.bram);
    const gun = gm.bram.items.getName(PISTOL);
    await gun.update(changes);
    await gm.press(card, /^Put back/);
    expect(gm.bram.items.has(gun.id)).toBe(true);
    expect(gm.notices).toEqual([expect.stringContaining("used or edited since")]);
  });

  test("text that differs only in how it is escaped is the same text", async ({ gm }) => {
    const rations = (description) => ({ name: "Rations", type: "gear", system: { slug: "rations", description } });
    const [given] = await gm.ship.createEmbeddedDocuments("Item", [rations("<p>A day&#39;s food.</p>")]);
    await gm.guard.createEmbeddedDocuments("Item", [rations("<p>A day's food.</p>")]);
    await gm.api.transfer(gm.ship, gm.guard, 1, given);
    expect(gm.guard.items.filter(({ name }) => name === "Rations")).toHaveLength(1);
    await gm.api.undo(gm.card());
    expect([countOf(gm.guard, "Rations"), countOf(gm.ship, "Rations")]).toEqual([1, 1]);
  });

  test("a jump is not undone once the Effort that it freed is spent", async ({ gm }) => {
    await fitOut(gm);
    const use = () => gm.api.useTechnique(gm.ilse.items.getName("Move Object"));
    await use();
    const card = await jump(gm);
    for (let uses = 0; uses < 3; uses++) await use();
    expect(await refusal(() => gm.api.undo(card))).toBe("effortSpent");
  });
});
