import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FACILITIES, PORTS, WORLD_TRAITS } from "../../src/rules/charts/worlds.js";
import { paymentsDue, settlementOf } from "../../src/rules/money.js";
import { COMMODITIES, GOODS } from "../../src/rules/trade/goods.js";
import { marginAfter, pricesAt, tonsInPeriod, trafficBetween, usualOffer } from "../../src/rules/trade/market.js";
import { playYear, portsOf, SHIP } from "./merchant.js";
import "./seed.js";

const harbour = fc.record({
  key: fc.string(),
  port: fc.constantFrom(...PORTS),
  traits: fc.subarray([...WORLD_TRAITS], { maxLength: 3 }),
});
const week = fc.integer({ min: -100, max: 5000 });

test("haggling narrows the margin by 2 for each of 1 + Effect, down to 2", () => {
  expect([null, -3, -1, 0, 1, 2, 3, 9].map(marginAfter)).toEqual([10, 10, 10, 8, 6, 4, 2, 2]);
});

test("the usual offer follows who makes and who wants the goods, and making comes first", () => {
  expect(
    [["farming"], ["harsh"], ["rich"], ["farming", "crowded"]].map((traits) => usualOffer("grain", { traits })),
  ).toEqual([63, 117, 90, 63]);
});

test("a price swings by up to a tenth, is the same on a second look, and selling back always loses", () => {
  fc.assert(
    fc.property(harbour, week, fc.integer({ min: -6, max: 8 }), (port, when, effect) => {
      for (const goods of COMMODITIES) {
        const usual = pricesAt(goods, port, when);
        const haggled = pricesAt(goods, port, when, marginAfter(effect));
        expect(pricesAt(goods, port, when)).toEqual(usual);
        expect(Math.abs(usual.sell - usualOffer(goods, port))).toBeLessThanOrEqual(usualOffer(goods, port) / 10 + 1);
        expect(usual.buy !== null).toBe(port.traits.includes(GOODS[goods].madeBy));
        expect(haggled.sell).toBeLessThan(haggled.buy ?? Infinity);
      }
    }),
  );
});

test("a port's limit is its size times 3,000 credits' worth, in whole tons", () => {
  expect(PORTS.map((port) => tonsInPeriod("electronics", { port }))).toEqual([18, 15, 11, 7, 3, 0]);
});

test("the smaller port sets the freight and the passengers", () => {
  fc.assert(
    fc.property(harbour, harbour, week, (from, to, when) => {
      const size = Math.min(FACILITIES[from.port].size, FACILITIES[to.port].size);
      const { lots, passengers } = trafficBetween(from, to, when);
      expect(lots.filter((tons) => [10, 20, 30].includes(tons))).toHaveLength(size);
      expect(passengers).toSatisfy((count) => count >= 0 && count <= size);
    }),
  );
});

test("a bill that ends has no more payments than are left, and settles for half", () => {
  expect([null, 480, 2, 0].map((left) => paymentsDue({ due: 0, days: 30, left }, 100 * 86_400))).toEqual([4, 4, 2, 0]);
  expect(settlementOf({ amount: 3231, left: 479 })).toBe(773_825);
});

describe("a year of a free merchant, on new charts", () => {
  const bestPair = (seed) =>
    Math.max(
      ...portsOf(seed).flatMap((from) =>
        from.neighbours
          .filter(({ hex }) => hex > from.hex)
          .map((to) => playYear(seed, { trades: true, pair: [from, to] })),
      ),
    );

  test.each([
    ["on freight and fares", -20_000, 80_000, (seed) => playYear(seed, { trades: false }), 101],
    ["trading and haggling", 150_000, 450_000, (seed) => playYear(seed, { trades: true }), 101],
    ["shuttling between the best pair", 150_000, 450_000, bestPair, 21],
  ])("%s, the median ends between %i and %i up, and no year pays for the ship", (name, least, most, play, charts) => {
    const years = Array.from({ length: charts }, (_, seed) => play(seed)).sort((a, b) => a - b);
    if (process.env.FIGURES) console.log(name, years[0], years[(charts - 1) / 2], years.at(-1));
    expect(years[(charts - 1) / 2]).toBeGreaterThan(least);
    expect(years[(charts - 1) / 2]).toBeLessThan(most);
    expect(years.at(-1)).toBeLessThan(SHIP.cost);
  });
});
