// Macros that read and write stored paths directly.
import { expect } from "vitest";
import { countOf, hpOf, statusesOf } from "./harness/reading.js";
import { buy } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

const stored = (document) => document.toObject().system;

onOneGeneration((test) => {
  test("a plain write to a number stands, and an earlier change can still be undone", async ({ table, gm }) => {
    await gm.api.transfer(gm.ilse, gm.ship, 100);
    await gm.ilse.update({ "system.credits": gm.ilse.system.credits + 5, "system.hp.value": 0 });
    await table.idle();
    expect([stored(gm.ilse).credits, statusesOf(gm.ilse)]).toEqual([275, ["dying"]]);
    await gm.api.undo(gm.card());
    expect(stored(gm.ilse).credits).toBe(375);
    await gm.ilse.update({ "system.credits": -5 });
    expect(gm.ilse.system.credits).toBe(-5);
  });

  test("a plain write to a quantity stands, and counts beside a use that it had not seen", async ({
    table,
    gm,
    p1,
  }) => {
    const { id } = await gm.give(gm.ilse, "gear/healing-stim", { quantity: 2 });
    await table.atOnce(
      () => gm.ilse.items.get(id).update({ "system.quantity": 10 }),
      () => p1.api.click(p1.ilse.items.get(id)),
    );
    expect([countOf(gm.ilse, "Healing Stim"), stored(gm.ilse.items.get(id)).quantity]).toEqual([9, 9]);
  });

  test("the hooks can change a hit, and are given its receipt", async ({ gm }) => {
    const told = [];
    gm.Hooks.on("starthrow.preApplyDamage", (_actor, change) => void (change.amount += 1));
    for (const hook of ["applyDamage", "undoDamage"])
      gm.Hooks.on(`starthrow.${hook}`, (_actor, receipt) => told.push(receipt));
    const card = await gm.api.damage(gm.ilse, "2", { apply: true });
    const hit = { amount: 3, before: 6, after: 3, share: "full", user: gm.game.user.id };

    await gm.api.undoDamage(card);
    expect([told, hpOf(gm.ilse)]).toMatchObject([[hit, hit], "6/6"]);
  });

  test("a copy of an actor starts from the same numbers, and shares no Undo", async ({ gm }) => {
    const card = await gm.api.damage(gm.ilse, "2", { apply: true });
    await gm.api.pay(gm.ilse, -70);
    const { _id, ...data } = gm.ilse.toObject();
    const copy = await gm.Actor.create(data);
    await gm.api.undo(card);
    await gm.api.pay(copy, 1);
    expect(hpOf(copy)).toBe("4/6");
    expect(copy.system.credits).toBe(301);
    expect(hpOf(gm.ilse)).toBe("6/6");
  });

  test("a macro that writes back saved data restores the numbers", async ({ table, gm }) => {
    await gm.api.damage(gm.bram, "1", { apply: true });
    await gm.api.pay(gm.bram, 10);
    const { system } = gm.bram.toObject();
    await gm.api.damage(gm.bram, "5", { apply: true });
    await gm.api.pay(gm.bram, -30);
    await gm.bram.update({ system });
    await table.idle();
    expect([gm.bram.system.hp.value, gm.bram.system.credits]).toEqual([system.hp.value, system.credits]);
  });

  test("a macro that refreshes a bought item from its entry leaves one", async ({ table, gm }) => {
    await buy(gm, gm.ilse, "weapons/shotgun");
    await gm.ilse.items.getName("Shotgun").update({ system: (await gm.entry("weapons/shotgun")).toObject().system });
    await table.idle();
    expect(countOf(gm.ilse, "Shotgun")).toBe(1);
  });
});
