import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridAround, hexesAround, hexesOf, readHex, SUBSECTOR } from "../../src/rules/charts/hexes.js";
import { findRoute, whyNoRoute } from "../../src/rules/charts/routes.js";
import { BLANK_WORLD, FACILITIES, PORTS, traitsFromProfile, WORLD_TRAITS } from "../../src/rules/charts/worlds.js";
import { hexDistance, jumpDays, newChart } from "../../src/rules/index.js";
import { centreOf, hexUnder } from "../../src/sheets/chart/geometry.js";
import "./seed.js";

const HEXES = hexesOf(SUBSECTOR);

/** The hexes that one-hex steps through some others lead to, with the steps to each. */
function spread(start, allowed) {
  const steps = new Map([[start, 0]]);
  for (const [hex, count] of steps)
    for (const next of hexesAround(hex, 1, SUBSECTOR))
      if (allowed.includes(next) && !steps.has(next)) steps.set(next, count + 1);
  return steps;
}

describe("hexes", () => {
  test.each([
    ["0101", "0201", 1],
    ["0101", "0202", 2],
    ["0101", "0810", 13],
    ["0101", "3240", 55],
    ["0110", "0801", 12],
  ])("%s to %s is %i", (a, b, distance) => {
    expect(hexDistance(a, b)).toBe(distance);
  });

  test("every distance is the fewest steps between neighbours, which touch on the map", () => {
    for (const from of HEXES) {
      for (const [to, steps] of spread(from, HEXES)) expect(hexDistance(from, to)).toBe(steps);
      const centre = centreOf(from, SUBSECTOR);
      for (const { x, y } of hexesAround(from, 1, SUBSECTOR).map((hex) => centreOf(hex, SUBSECTOR)))
        expect(Math.hypot(x - centre.x, y - centre.y)).toBeLessThan(73);
    }
  });

  test("a click near a hex's centre is on that hex, on a chart that starts anywhere", () => {
    for (const grid of [SUBSECTOR, gridAround(["1711"]), { ...SUBSECTOR, firstColumn: 2 }])
      for (const hex of hexesOf(grid))
        for (const [dx, dy] of [
          [0, 0],
          [38, 0],
          [-38, 0],
          [18, 33],
          [-18, -33],
        ]) {
          const { x, y } = centreOf(hex, grid);
          expect(hexUnder({ x: x + dx, y: y + dy }, grid)).toBe(hex);
        }
  });

  test("a hex is read as people write it", () => {
    expect([304, "304", " 03.04 "].map(readHex)).toEqual(["0304", "0304", "0304"]);
    for (const bad of ["", "0000", "Tallow", "03045", undefined]) expect(() => readHex(bad)).toThrow("notAHex");
  });
});

test.each([
  [
    [5, 6, 4, 7, 9],
    ["farming", "rich"],
  ],
  [
    [0, 0, 0, 9, 13],
    ["mining", "industrial", "highTech"],
  ],
  [
    [7, 12, 3, 2, 7],
    ["frontier", "harsh"],
  ],
  [[7, 5, 2, 6, 7], ["frontier"]],
  [[7, 5, 2, 7, 7], ["crowded"]],
  [[0, 0, 0, 0, 14], []],
  [[NaN, NaN, NaN, NaN, NaN], []],
])("the profile %j has the traits %j", ([size, atmosphere, water, population, tl], traits) => {
  expect(traitsFromProfile({ size, atmosphere, water, population, tl })).toEqual(traits);
});

test("a new chart keeps every rule, and follows from its seed", () => {
  fc.assert(
    fc.property(fc.oneof(fc.integer(), fc.string()), (seed) => {
      const { worlds } = newChart(seed);
      const [hexes, all] = [Object.keys(worlds), Object.values(worlds)];
      const chain = hexes.map((hex) => [...spread(hex, hexes).keys()]).reduce((a, b) => (b.length > a.length ? b : a));
      expect({
        isSized: hexes.length >= 20 && hexes.length <= 30 && hexes.every((hex) => HEXES.includes(hex)),
        hasTwoTraits: all.every(({ traits }) => new Set(traits).size === 2),
        isChained: chain.length * 3 >= hexes.length * 2,
        restAreNear: hexes.every((hex) => chain.some((link) => hexDistance(hex, link) <= 2)),
        hasPortA: chain.some((hex) => worlds[hex].port === "A"),
        hasFewX: all.filter(({ port }) => port === "X").length <= 2,
        hasEveryTrait: WORLD_TRAITS.every((trait) => all.filter(({ traits }) => traits.includes(trait)).length >= 2),
        namesDiffer: new Set(all.map(({ name }) => name)).size === all.length,
      }).toSatisfy((rules) => Object.values(rules).every(Boolean));
      expect(newChart(seed).worlds).toEqual(worlds);
    }),
  );
});

describe("routes", () => {
  const rates = { jumpDays: 6, scoopDays: 4, fuel: 500 };
  const shipOf = (more) => ({
    rating: 1,
    fuel: 1,
    tank: 1,
    scoops: false,
    rates,
    upkeep: (days) => days * 20,
    ...more,
  });
  const lane = (worlds) => ({
    ...SUBSECTOR,
    columns: 1,
    worlds: Object.fromEntries(Object.entries(worlds).map(([hex, world]) => [hex, { ...BLANK_WORLD, ...world }])),
  });

  /** The best days and cost, by trying every move from every state until nothing improves. */
  function bruteForce(chart, ship, from, to) {
    const best = new Map();
    function visit(hex, fuel, days, cost) {
      const known = best.get(`${hex} ${fuel}`);
      if (known && (known.days - days || known.cost - cost) <= 0) return;
      best.set(`${hex} ${fuel}`, { hex, fuel, days, cost });
      work.push({ hex, fuel, days, cost });
    }
    const work = [];
    visit(from, ship.fuel, 0, 0);
    for (const { hex, fuel, days, cost } of work) {
      const world = chart.worlds[hex]?.hidden ? undefined : chart.worlds[hex];
      if (world && fuel < ship.tank && world.port !== "X")
        visit(hex, fuel + 1, days, cost + FACILITIES[world.port].fuel * 500);
      if (world?.gasGiant && fuel < ship.tank && ship.scoops) visit(hex, fuel + 1, days + 4, cost);
      for (const next of fuel > 0 ? hexesAround(hex, ship.rating, chart) : []) {
        const taken = jumpDays(hexDistance(hex, next), ship.rating);
        const isShut = chart.worlds[next]?.zone === "red" && !chart.worlds[next].hidden && next !== to;
        if (!isShut) visit(next, fuel - 1, days + taken, cost + taken * 20);
      }
    }
    const [end] = [...best.values()].filter(({ hex }) => hex === to).sort((a, b) => a.days - b.days || a.cost - b.cost);
    return end && { days: end.days, cost: end.cost };
  }

  test("a route has the fewest days, and then the least cost, of every way there is", () => {
    const grid = { ...SUBSECTOR, columns: 5, rows: 5 };
    const hex = fc.constantFrom(...hexesOf(grid));
    const world = fc.record({
      port: fc.constantFrom(...PORTS),
      gasGiant: fc.boolean(),
      zone: fc.constantFrom("safe", "safe", "amber", "red"),
      hidden: fc.constantFrom(false, false, false, true),
    });
    const ship = fc.record({
      rating: fc.integer({ min: 1, max: 4 }),
      tank: fc.integer({ min: 1, max: 3 }),
      fuel: fc.nat(3),
      scoops: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.dictionary(hex, world, { minKeys: 6, maxKeys: 18 }), ship, hex, hex, (worlds, given, from, to) => {
        const [chart, voyager] = [{ ...grid, worlds }, shipOf({ ...given, fuel: Math.min(given.fuel, given.tank) })];
        const route = findRoute(chart, voyager, from, to);
        expect(route ? { days: route.days, cost: route.cost } : undefined).toEqual(
          bruteForce(chart, voyager, from, to),
        );
      }),
    );
  });

  test.each(["0102", "0201"])("of two ways that cost alike, it stops at the world in %s", (hex) => {
    const chart = { ...lane({ [hex]: { port: "X" } }), columns: 2 };
    expect(findRoute(chart, shipOf({ fuel: 2, tank: 2 }), "0101", "0202").hexes).toEqual([hex, "0202"]);
  });

  test("it buys where it can, and counts the days of scooping where it cannot", () => {
    const chart = lane({ "0102": { port: "E" }, "0103": { gasGiant: true } });
    expect(findRoute(chart, shipOf({ scoops: true }), "0101", "0104")).toMatchObject({
      hexes: ["0102", "0103", "0104"],
      days: 22,
      cost: 1360,
    });
  });

  test.each([
    ["noFuel", { "0102": { port: "A", hidden: true } }, {}],
    ["redZones", { "0102": { port: "A", zone: "red" } }, {}],
    ["noDrive", {}, { rating: 0 }],
  ])("there is none for the reason %s", (reason, worlds, ship) => {
    expect(findRoute(lane(worlds), shipOf(ship), "0101", "0103")).toBeNull();
    expect(whyNoRoute(lane(worlds), shipOf(ship), "0101", "0103")).toBe(reason);
  });
});
