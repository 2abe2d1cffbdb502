import { expect } from "vitest";
import { countOf, everyoneOwns, hpOf, statusesOf } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";

onOneGeneration((test) => {
  test("pay gives and takes, keeps its note, and posts no card", async ({ p1 }) => {
    await p1.api.pay(p1.ilse, 30, { note: "Wages" });
    await p1.api.pay(p1.ilse, -400);
    expect(p1.ilse.system.credits).toBe(0);
    expect(p1.ilse.system.receipts.all[0].note).toBe("Wages");
    expect(p1.cards).toEqual([]);
  });

  test("pay refuses an overdraft, a fraction and another's purse", async ({ p1 }) => {
    const tries = [
      [p1.ilse, -371],
      [p1.ilse, 0.5],
      [p1.ilse, "5"],
      [p1.bram, 5],
    ];
    const reasons = await Promise.all(tries.map((given) => refusal(() => p1.api.pay(...given))));
    expect([reasons, p1.ilse.system.credits]).toEqual([
      ["cannotAfford", "notWholeNumber", "notWholeNumber", "notOwner"],
      370,
    ]);
  });

  test("of two who spend the same credits at once, one is refused", async ({ table, gm, p1 }) => {
    const results = await table.atOnce(...[gm, p1].map((tab) => () => tab.api.pay(tab.ilse, -300)));
    expect([results, gm.ilse.system.credits]).toEqual([[undefined, "noLongerHas"], 70]);
  });

  test("a payment that crosses a typed 0 counts after it, and the debt lasts", async ({ table, gm, p1 }) => {
    await table.atOnce(
      () => gm.api.pay(gm.ilse, -100),
      () => p1.ilse.update({ "system.credits": 0 }),
    );
    await gm.api.pay(gm.ilse, 5);
    expect(gm.ilse.system.credits).toBe(-95);
  });

  test("a listener may call the API for the actor that it is told about", async ({ table, gm }) => {
    for (const hook of ["preRoll", "roll", "preApplyDamage", "applyDamage"])
      gm.Hooks.on(`starthrow.${hook}`, () => void gm.api.pay(gm.ilse, 1));
    await gm.api.damage(gm.ilse, "2", { apply: true });
    await table.idle();
    expect([hpOf(gm.ilse), gm.ilse.system.credits]).toEqual(["4/6", 374]);
  });

  test("undo takes back any card that has an Undo, once", async ({ gm }) => {
    const state = () => [
      hpOf(gm.ilse),
      gm.ilse.system.xp,
      gm.ship.system.credits,
      gm.bram.system.ammo.fights,
      statusesOf(gm.guard),
    ];
    await gm.api.attack(gm.bram.items.getName("Combat Rifle"));
    const before = state();
    await gm.api.damage(gm.ilse, "2", { apply: true });
    await gm.api.awardXp(gm.ilse, 2);
    await gm.api.transfer(gm.ilse, gm.ship, 5);
    await gm.api.ammoCheck(gm.bram);
    await gm.press(await gm.api.morale(gm.guard), "Mark the token");
    expect(state().filter((value, place) => `${value}` === `${before[place]}`)).toEqual([]);
    for (const card of gm.cards.slice(1)) for (const _ of [1, 2]) await gm.api.undo(card);
    expect(state()).toEqual(before);
  });

  test("undo refuses a message that has none, and one that is another's", async ({ table, gm, p2 }) => {
    const cards = [
      await gm.api.throw(gm.ilse, "STR"),
      await gm.ChatMessage.create({ content: "Hello" }),
      await gm.api.awardXp(gm.ilse, 1),
    ];
    await table.idle();
    const reasons = await Promise.all(cards.map((card) => refusal(() => p2.api.undo(p2.card(card)))));
    expect(reasons).toEqual(["nothingToUndo", "nothingToUndo", "notAuthor"]);
  });

  test("a handover is undone only while the receiver still has it", async ({ gm }) => {
    await gm.api.transfer(gm.ilse, gm.bram, 1, gm.ilse.items.getName("Revolver"));
    await gm.api.transfer(gm.bram, gm.ship, 1, gm.bram.items.getName("Revolver"));
    const [first, second] = gm.cards;
    const revolvers = () => [gm.ilse, gm.bram, gm.ship].map((actor) => countOf(actor, "Revolver"));
    expect([await refusal(() => gm.api.undo(first)), revolvers()]).toEqual(["noLongerHas", [0, 0, 1]]);
    for (const card of [second, first]) await gm.press(card, "Undo");
    expect([revolvers(), await gm.read(first)]).toEqual([[1, 0, 0], expect.stringContaining("Undone")]);
  });

  test("an undo that is refused over and over is still refused, and later works", async ({ gm }) => {
    await gm.api.transfer(gm.ilse, gm.ship, 100);
    await gm.api.pay(gm.ship, -1);
    for (let tries = 0; tries < 8; tries++) expect(await refusal(() => gm.api.undo(gm.card()))).toBe("noLongerHas");
    await gm.api.pay(gm.ship, 1);
    await gm.api.undo(gm.card());
    expect([gm.ilse.system.credits, gm.ship.system.credits]).toEqual([370, 0]);
  });

  test("a handover is seen by the GM, the owners of its two sides, and a ship's crew", async ({
    table,
    gm,
    p1,
    p2,
  }) => {
    const readers = async (receiver) => {
      await gm.api.transfer(gm.bram, receiver, 5);
      await table.idle();
      return [gm, p1, p2].map((tab) => tab.card().isContentVisible);
    };
    expect(await readers(gm.guard)).toEqual([true, false, true]);
    expect(await readers(gm.ship)).toEqual([true, true, true]);
  });

  test("a handover whose card is deleted half-way goes back to its giver", async ({ table, gm, p1 }) => {
    await everyoneOwns(gm, gm.ship);
    p1.cutAfter(3);
    void p1.api.transfer(p1.ilse, p1.ship, 100);
    await p1.lost;
    await table.clock.wait(100);
    expect([gm.ilse.system.credits, gm.ship.system.credits]).toEqual([270, 0]);
    await gm.card().delete();
    await table.idle();
    expect([gm.ilse.system.credits, gm.ship.system.credits]).toEqual([370, 0]);
  });

  test("a card whose writer has gone offers Finish to whoever owns its actors", async ({ table, gm, p1, p2 }) => {
    p1.cutAfter(1);
    void p1.api.awardXp(p1.ilse, 2);
    await table.clock.wait(100);
    expect(await gm.buttons(gm.card())).toEqual([]);
    await table.clock.wait(2000);
    expect([await gm.buttons(gm.card()), await p2.buttons(p2.card())]).toEqual([["Finish"], []]);
    await gm.press(gm.card(), "Finish");
    await p1.reload();
    expect([gm.ilse.system.xp, await gm.buttons(gm.card())]).toEqual([2, ["Undo"]]);
  });
});
