// The parts of a player's jump that wait for their owners.
import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";
import { booksOf, DAY, fitOut, jump } from "./harness/voyage.js";

const CARRY_OUT = "Carry out what waits";
const daysOf = ({ game }) => game.time.worldTime / DAY;
const hurt = (gm, amount) => gm.api.damage(gm.bram, `${amount}`, { apply: true });

onOneGeneration((test) => {
  test.for([0, 150])(
    "two jumps that are carried out %i ms apart both move the clock",
    async (apart, { gm, p1, table }) => {
      await fitOut(gm);
      const other = await table.join("gm");
      const cards = [await jump(p1), await jump(p1)];
      for (const tab of [gm, other]) tab.latency = 200;
      await gm.click(cards[0], CARRY_OUT);
      await table.clock.wait(apart);
      await other.press(cards[1], CARRY_OUT);
      expect(daysOf(gm)).toBe(12);
    },
  );

  test("two jumps that are carried out newest first and undone give back the start", async ({ gm, p1 }) => {
    await fitOut(gm);
    const cards = [await jump(p1), await jump(p1)].reverse();
    for (const card of cards) await gm.press(card, CARRY_OUT);
    for (const card of cards) await gm.press(card, "Undo");
    expect(booksOf(gm)).toEqual([2, 10_000, 1, 0]);
  });

  test("a late rest gives nothing that was lost after the jump", async ({ gm, p1 }) => {
    await fitOut(gm);
    await gm.bram.update({ "system.hp.value": 9 });
    const card = await jump(p1);
    await hurt(gm, 8);
    await gm.bram.update({ "system.abilitySpent": true });
    await gm.press(card, CARRY_OUT);
    expect({ hp: hpOf(gm.bram), spent: gm.bram.system.abilitySpent }).toEqual({ hp: "1/9", spent: true });
  });

  test.for([
    ["a later wound", [-4], "3/9"],
    ["a later cure, and then a wound", [8, -8], "1/9"],
  ])("a late rest counts as if it had come before %s", async ([, changes, expected], { gm, p1 }) => {
    await fitOut(gm);
    const card = await jump(p1);
    for (const amount of changes)
      await (amount < 0 ? hurt(gm, -amount) : gm.api.heal(gm.bram, `${amount}`, { apply: true }));
    await gm.press(card, CARRY_OUT);
    expect(hpOf(gm.bram)).toBe(expected);
  });

  test("a jump is not undone under someone who has needed its rest", async ({ gm }) => {
    await fitOut(gm);
    const card = await jump(gm);
    const wound = await hurt(gm, 4);
    expect(await refusal(() => gm.api.undo(card))).toBe("healingSpent");
    for (const undone of [wound, card]) await gm.api.undo(undone);
    expect(booksOf(gm)).toEqual([2, 10_000, 1, 0]);
  });

  test.for([0, 100, 300, 500, 700, 900])(
    "a player's Undo %i ms into the GM's Carry out is whole, or is refused",
    async (after, { gm, p1, table }) => {
      await fitOut(gm);
      const card = await jump(p1);
      for (const tab of [gm, p1]) tab.latency = 300;
      await gm.click(card, CARRY_OUT);
      await table.clock.wait(after);
      const reason = await refusal(() => p1.api.undo(card));
      await table.idle();
      expect(booksOf(gm)).toEqual(reason === "not refused" ? [2, 10_000, 1, 0] : [1, 6760, 7, 6]);
    },
  );

  test("two jumps that both wait give the Frail their week of care", async ({ gm, p1 }) => {
    await fitOut(gm);
    await gm.bram.toggleStatusEffect("frail");
    await gm.table.idle();
    for (const card of [await jump(p1), await jump(p1)]) await gm.press(card, CARRY_OUT);
    expect({ hp: hpOf(gm.bram), frail: gm.bram.statuses.has("frail") }).toEqual({ hp: "6/9", frail: false });
  });

  test("a jump is carried out and undone whole after its author has lost the ship", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const card = await jump(p1);
    await gm.ship.update({ "ownership.default": 2 });
    await table.idle();
    await gm.press(card, CARRY_OUT);
    await gm.press(card, "Undo");
    expect(booksOf(gm)).toEqual([2, 10_000, 1, 0]);
  });

  test("the journal entry that holds the clock's steps cannot be deleted", async ({ gm }) => {
    await jump(gm);
    await gm.game.journal.getName("Starthrow records").delete();
    const days = daysOf(gm);
    await gm.reload();
    expect(daysOf(gm)).toBe(days);
  });

  test("two calls for one ship that are not awaited make two jumps", async ({ gm }) => {
    await fitOut(gm);
    gm.dice(4, 4, 4, 4);
    const cards = await Promise.all([gm.api.jump(gm.ship), gm.api.jump(gm.ship)]);
    expect(new Set(cards).size).toBe(2);
    expect({ fuel: gm.ship.system.fuel.value, days: daysOf(gm) }).toEqual({ fuel: 0, days: 12 });
  });
});
