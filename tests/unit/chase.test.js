import fc from "fast-check";
import { expect, test } from "vitest";
import { chaseAttackDm, chaseOutcome, fateAfter, ladderOf } from "../../src/rules/chase.js";
import { carriedDm, groupSucceeds } from "../../src/rules/throws.js";
import { range } from "./helpers.js";

test("each Effect is carried as its band says", () => {
  expect(range(-8, 8).map((effect) => carriedDm([effect]))).toEqual([
    -2, -2, -2, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 2, 2, 2,
  ]);
  expect([[], [0, 0], [0, 0, 0], [6, 6, -1], [-6, -1], [3, -3]].map(carriedDm)).toEqual([0, 2, 2, 2, -2, 0]);
});

test("what is carried stays within 2, in any order, and a success never lowers it", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -15, max: 15 })), fc.nat(15), (effects, success) => {
      const dm = carriedDm(effects);
      expect(Math.abs(dm)).toBeLessThanOrEqual(2);
      expect(carriedDm(effects.toReversed())).toBe(dm);
      expect(carriedDm([...effects, success])).toBeGreaterThanOrEqual(dm);
    }),
  );
});

test("a group needs half of its throws", () => {
  const needed = (size) => range(0, size).find((successes) => groupSucceeds(successes, size - successes, size));
  expect(range(1, 6).map(needed)).toEqual([1, 1, 2, 2, 3, 3]);
  expect([0, 1, 2, 3].map((failures) => groupSucceeds(0, failures, 4))).toEqual([null, null, null, false]);
});

test.for([
  [true, false, [null, null, -2, -2, -2, 0, 0]],
  [false, false, [null, null, null, -2, -2, 0, 0]],
  [true, true, [-4, -4, -2, -2, -2, 0, 0]],
  [false, true, [-4, -4, -4, -2, -2, 0, 0]],
])("leads of -2 to 4, pursuing %s and with a turret %s", ([pursuing, turret, dms]) => {
  expect(range(-2, 4).map((lead) => chaseAttackDm({ lead, pursuing, turret }))).toEqual(dms);
});

test("of two opponents exactly one has the Advantage, and it is the higher on the ladder", () => {
  const total = fc.integer({ min: -2, max: 20 });
  fc.assert(
    fc.property(total, total, (fleeing, hunting) => {
      const [first, second] = ladderOf([
        { id: "quarry", pursuing: false, total: fleeing },
        { id: "pursuer", pursuing: true, total: hunting },
      ]);
      const shot = (own, other) =>
        chaseAttackDm({ lead: own.total - other.total, pursuing: own.pursuing, turret: false });
      expect([shot(first, second) === null, shot(second, first) === null]).toEqual([false, true]);
    }),
  );
});

const turn = (quarry, ...pursuers) => [
  { id: "quarry", pursuing: false, total: quarry },
  ...pursuers.map((total, index) => ({ id: `pursuer ${index}`, pursuing: true, total })),
];

test.for([
  ["one long lead", [], turn(5, 12), "running"],
  ["a pursuer's 3, twice", turn(5, 8), turn(7, 10), "caught"],
  ["a 3 and a 2", turn(5, 8), turn(7, 9), "running"],
  ["two pursuers in turn", turn(5, 8, 2), turn(5, 2, 8), "running"],
  ["the quarry's 3 over all, twice", turn(9, 6, 2), turn(9, 2, 6), "away"],
  ["one pursuer who keeps up once", turn(9, 7, 2), turn(9, 2, 6), "running"],
  ["a pursuer who kept up and is gone", turn(9, 2, 12), turn(9, 2), "away"],
])("%s", ([, before, now, fate]) => expect(fateAfter("quarry", now, before)).toBe(fate));

test.for([
  ["running", "running", false, ""],
  ["running", "running", true, "escaped"],
  ["running", "down", false, "escaped"],
  ["caught running", "running", false, ""],
  ["caught running", "running", true, "split"],
  ["caught away", "running", false, "split"],
  ["caught down", "running", false, "caught"],
  ["away down", "running", false, "escaped"],
  ["down", "running", false, "wrecked"],
])("a quarry that is %s, pursuers %s, and time up %s", ([quarry, pursuers, timeIsUp, outcome]) => {
  const side = (fates, pursuing) => fates.split(" ").map((fate) => ({ fate, pursuing }));
  expect(chaseOutcome([...side(quarry, false), ...side(pursuers, true)], timeIsUp)).toBe(outcome);
});
