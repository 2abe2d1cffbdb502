import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.js";
import { modifier, total } from "../../src/rules/modifiers.js";
import { range } from "./helpers.js";

describe("bodies", () => {
  test("AC is the best armour, and a shield sets a base or adds 1", () => {
    const ac = (worn, shields) =>
      total(
        rules.armourModifiers(
          modifier("base", 10),
          worn.map((value) => modifier("named", value)),
          shields.map((value) => modifier("named", value)),
        ),
      );
    expect(ac([], [])).toBe(10);
    expect(ac([13, 15], [])).toBe(15);
    expect(ac([], [13])).toBe(13);
    expect(ac([13], [13])).toBe(14);
    expect(ac([16], [13, 15])).toBe(17);
  });

  test.each([
    [{ kind: "npc", hp: 1 }, null],
    [{ kind: "npc", hp: 0 }, "dead"],
    [{ kind: "npc", hp: 0, knockedOut: true }, "unconscious"],
    [{ kind: "character", hp: 0, roundsDown: 5 }, "dying"],
    [{ kind: "character", hp: 0, roundsDown: 6 }, "dead"],
    [{ kind: "character", hp: 0, frail: true }, "dead"],
    [{ kind: "vehicle", hp: 0 }, "wrecked"],
    [{ kind: "starship", hp: 0 }, "crippled"],
  ])("%j is %s", (body, condition) => expect(rules.conditionOf(body)).toBe(condition));

  test("load slows in steps", () => {
    expect(range(5, 10).map((readied) => rules.loadOf(10, readied, 0).speed)).toEqual([10, 7, 7, 5, 5, 0]);
    expect([10, 11, 14, 15, 18, 19].map((stowed) => rules.loadOf(10, 0, stowed).speed)).toEqual([10, 7, 7, 5, 5, 0]);
    expect(rules.slotsFor(1, 4, true)).toBe(2);
    expect(rules.slotsFor(2, 4, false)).toBe(8);
    expect(rules.capacityScore(7, "2d6")).toBe(10);
    expect(rules.capacityScore(7, "3d6")).toBe(7);
  });

  test("characters win ties for initiative, and the unrolled come last", () => {
    const order = [
      [null, true],
      [5, false],
      [5, true],
      [7, false],
    ].map(([initiative, isCharacter]) => ({ initiative, isCharacter }));
    expect(order.toSorted(rules.compareInitiative)).toEqual([order[3], order[2], order[1], order[0]]);
  });

  test("stabilising, XP, hit dice, Effort and torching", () => {
    expect(rules.stabiliseTarget("traumaPatch", 0)).toBe(6);
    expect(rules.stabiliseTarget("medkit", 1)).toBe(9);
    expect(rules.stabiliseTarget("none", 3)).toBe(13);
    expect(range(2, 12).map(rules.xpForLevel)).toEqual([3, 6, 12, 18, 27, 39, 54, 72, 93, 117, 141]);
    expect([rules.hitPointsFrom([1, 6], "expert", -2), rules.hitPointsFrom([1, 6], "warriorPsychic", 1)]).toEqual([
      5, 13,
    ]);
    expect([rules.maxEffort(2, { wis: 0, con: 1 }), rules.maxEffort(0, { wis: -2, con: -2 })]).toEqual([4, 1]);
    expect(range(1, 6).map((face) => rules.torchLoss(face, "str"))).toEqual(["wis", "wis", "con", "con", "str", null]);
    const burntOut = (scale) => range(0, 4).filter((score) => rules.isBurntOut(score, scale));
    expect([burntOut("2d6"), burntOut("3d6")]).toEqual([
      [0, 1],
      [0, 1, 2],
    ]);
  });
});

describe("ammunition", () => {
  test("the target rises by one for each earlier fight", () =>
    expect(range(0, 3).map(rules.ammoTarget)).toEqual([6, 7, 8, 9]));

  test("drawing rounds neither makes nor loses any", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 9 }),
        fc.integer({ min: 1, max: 30 }),
        fc.nat(29),
        fc.nat(99),
        (quantity, rounds, opened, wanted) => {
          const supply = { quantity, rounds, used: opened % rounds };
          const held = (stack) => stack.quantity * stack.rounds - stack.used;
          const { drawn, left } = rules.drawRounds("bullets", supply, wanted);
          expect([drawn, held(left)]).toEqual([Math.min(wanted, held(supply)), held(supply) - drawn]);
        },
      ),
    );
  });
});

describe("craft", () => {
  const SCALED = { scalesCost: true, scalesPower: true, scalesMass: true };

  test("each marked product is rounded up for one unit, before quantity", () => {
    const totals = rules.HULL_CLASSES.map((hull) =>
      rules.fittingTotals({ cost: 1.1, power: 1, mass: 0.5, quantity: 3, ...SCALED }, hull),
    );
    expect(totals).toEqual([
      { cost: 6, power: 3, mass: 3 },
      { cost: 33, power: 6, mass: 3 },
      { cost: 84, power: 9, mass: 6 },
      { cost: 330, power: 12, mass: 6 },
    ]);
  });

  test("cost, power and mass are marked separately", () => {
    expect(rules.fittingTotals({ cost: 100, power: 2, mass: 0.5, scalesPower: true, quantity: 1 }, "cruiser")).toEqual({
      cost: 100,
      power: 6,
      mass: 0.5,
    });
  });

  test("tenths of mass round as whole-number arithmetic says", () => {
    for (const tenths of range(0, 200)) {
      for (const [index, hull] of rules.HULL_CLASSES.entries())
        expect(rules.fittingTotals({ mass: tenths / 10, ...SCALED }, hull).mass).toBe(
          Math.ceil((tenths * (index + 1)) / 10),
        );
    }
  });

  test("holds, flight, driving and sustained fire", () => {
    expect(rules.HULL_CLASSES.map((hull) => rules.cargoTons(3, hull))).toEqual([6, 60, 600, 6000]);
    expect(rules.FLIGHT_STATES.map((state) => rules.flightAc(state, 14))).toEqual([null, 10, 15, 20, 14]);
    expect([total(rules.vehicleAcModifiers(false, 2)), total(rules.vehicleAcModifiers(true, 2))]).toEqual([-4, 2]);
    expect(
      [
        [9, 4],
        [29, 4],
        [60, 3],
      ].map(([minutes, tl]) => rules.sustainedFireDice(minutes, tl)),
    ).toEqual([0, 2, 0]);
  });
});
