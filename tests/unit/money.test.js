import fc from "fast-check";
import { expect, test } from "vitest";
import { askingPrice, evenShares, paymentsDue, sellingPrice, shipBill } from "../../src/rules/money.js";
import { freightDue, jumpDays, jumpOutcome, lifeSupportCost, shareOfCost } from "../../src/rules/voyage.js";
import { range } from "./helpers.js";

const DAY = 86_400;

test("the days of every jump", () => {
  expect(range(1, 6).map((rating) => range(1, rating).map((hexes) => jumpDays(hexes, rating)))).toEqual([
    [6],
    [3, 6],
    [2, 4, 6],
    [2, 3, 5, 6],
    [2, 3, 4, 5, 6],
    [1, 2, 3, 4, 5, 6],
  ]);
});

test("a failure doubles the days, and an Effect of −6 damages", () => {
  expect([0, -1, -5, -6].map((effect) => Object.values(jumpOutcome(3, effect)))).toEqual([
    [3, false],
    [6, false],
    [6, false],
    [6, true],
  ]);
});

test("life support, freight and a ship's bills", () => {
  const supplies = [{}, { stores: true }, { food: true }, { stores: true, food: true }];
  expect(supplies.map((has) => lifeSupportCost(6, 6, 20, has))).toEqual([720, 360, 0, 0]);
  expect([freightDue(20, 2, 50), freightDue(1.1, 2, 50)]).toEqual([2000, 110]);
  expect([shipBill("mortgage", 775_000), shipBill("upkeep", 775_001)]).toEqual([
    { amount: 3230, days: 30 },
    { amount: 38_751, days: 180 },
  ]);
});

test("a payment falls due on its day, and once in each period", () => {
  const bill = { due: 30 * DAY, days: 30 };
  expect([-DAY, 30 * DAY - 1, 30 * DAY, 60 * DAY - 1, 60 * DAY].map((time) => paymentsDue(bill, time))).toEqual([
    0, 0, 1, 1, 2,
  ]);
});

test("shares add up, and differ by at most one", () => {
  fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 12 }), (credits, people) => {
      const shares = evenShares(credits, people);
      expect(shares.reduce((sum, share) => sum + share)).toBe(credits);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }),
  );
});

test("no way of splitting a deal makes credits out of nothing", () => {
  const [price, some] = [fc.nat(1e6).map((cents) => cents / 100), fc.integer({ min: 1, max: 500 })];
  fc.assert(
    fc.property(price, some, some, fc.nat(300), (each, a, b, percent) => {
      expect(askingPrice(each, a, percent) + askingPrice(each, b, percent)).toBeGreaterThanOrEqual(
        sellingPrice(each * (a + b), percent),
      );
      expect(sellingPrice(each * a, percent) + sellingPrice(each * b, percent)).toBeLessThanOrEqual(
        askingPrice(each, a + b, percent),
      );
      expect(shareOfCost(percent, a, a + b)).toBeLessThanOrEqual(shareOfCost(percent, a + b, a + b));
    }),
  );
  expect(askingPrice(0.1, 30)).toBe(3);
  expect(sellingPrice(75)).toBe(37);
  expect(sellingPrice(150)).toBe(75);
});
