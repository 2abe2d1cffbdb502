import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTITUDES, attitudeAfter, attitudeDm } from "../../src/rules/bands.js";
import { demandModifiers, hasHeardEnough } from "../../src/rules/demands.js";
import { demandOdds, taskOdds, throwOdds } from "../../src/rules/index.js";
import { total } from "../../src/rules/modifiers.js";
import { afterThrow, isComplicated, yetToThrow } from "../../src/rules/tasks.js";
import { effectWord } from "../../src/rules/throws.js";
import { nextMark, orderOf, pressedTarget } from "../../src/rules/volley.js";
import { refusalOf } from "./helpers.js";

test("each Effect has its word", () =>
  expect([-7, -6, -5, -1, 0, 1, 5, 6].map(effectWord).join(" ")).toBe(
    "disaster disaster failure failure narrow success success triumph",
  ));

test("a success adds one more than its Effect, and a failure what it missed by", () => {
  expect([-3, -1, 0, 2].map((effect) => Object.values(afterThrow({ progress: 1, trouble: 1 }, effect)))).toEqual([
    [1, 4],
    [1, 2],
    [2, 1],
    [4, 1],
  ]);
  expect([3, 4].map((trouble) => isComplicated({ trouble }, 7))).toEqual([false, true]);
});

test("the odds of a task are those of the rules", () => {
  expect(taskOdds({ dms: [0], target: 7, length: 7 })).toBeCloseTo(0.684, 3);
  expect(taskOdds({ dms: [1, 0, 0], target: 8, length: 4 })).toBeCloseTo(0.491, 3);
  for (let dm = -6; dm <= 8; dm++)
    expect(taskOdds({ dms: [dm], target: 8, length: 1 })).toBeCloseTo(throwOdds(dm, 8), 12);
  expect(
    [{ progress: 4 }, { trouble: 4 }].map((tracks) => taskOdds({ dms: [0], target: 7, length: 4, ...tracks })),
  ).toEqual([1, 0]);
  expect(
    [{ dms: [] }, { length: 31 }].map(
      (bad) => refusalOf(() => taskOdds({ dms: [0], target: 7, length: 4, ...bad })).reason,
    ),
  ).toEqual(["nobodyInTask", "taskLength"]);
});

test("progress and a better DM never hurt, and an opening of one round changes nothing", () => {
  const dms = fc.array(fc.integer({ min: -3, max: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(dms, fc.integer({ min: 4, max: 12 }), fc.integer({ min: 2, max: 12 }), (some, target, length) => {
      const task = { dms: some, target, length };
      const odds = taskOdds(task);
      for (const better of [{ progress: 1 }, { dms: some.with(0, some[0] + 1) }])
        expect(taskOdds({ ...task, ...better })).toBeGreaterThanOrEqual(odds - 1e-12);
      expect(taskOdds({ ...task, opening: some.map((dm) => ({ dm, target })) })).toBeCloseTo(odds, 12);
    }),
  );
});

test("nobody throws again until everyone has, in whatever order they go", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.array(fc.nat(), { maxLength: 30 }), (size, picks) => {
      const members = Array.from({ length: size }, (_, index) => index);
      const turns = [];
      for (const pick of picks) {
        const open = yetToThrow(members, turns);
        turns.push(open[pick % open.length]);
        const counts = members.map((member) => turns.filter((one) => one === member).length);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
  );
});

test("a demand presses by its Effect, up to 3, and less on the fresh", () => {
  expect([0, 2, 5].flatMap((effect) => [true, false].map((fresh) => total(demandModifiers(effect, fresh))))).toEqual([
    2, 0, 0, -2, -1, -3,
  ]);
  expect(demandOdds({ dm: 1, moraleDm: 0, fresh: true })).toBeCloseTo(0.137, 3);
  expect(demandOdds({ dm: 1, moraleDm: 0, fresh: false })).toBeCloseTo(0.289, 3);
  expect(
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [2, 1],
    ].map(([demands, losses]) => hasHeardEnough(demands, losses)),
  ).toEqual([false, true, false, true]);
});

test("an attitude is a DM, and an Effect of 3 moves it one band", () => {
  expect(ATTITUDES.map(attitudeDm)).toEqual([-2, -1, 0, 1, 2]);
  expect([-9, -3, -2, 2, 3, 9].map((effect) => attitudeAfter("cold", effect))).toEqual([
    "hostile",
    "hostile",
    undefined,
    undefined,
    "neutral",
    "neutral",
  ]);
  expect([attitudeAfter("hostile", -3), attitudeAfter("friendly", 3)]).toEqual([undefined, undefined]);
});

test("the impetuous take the nearest, and those who press the likeliest and then the nearest", () => {
  const marks = [
    { attacked: 2, distance: 5 },
    { attacked: 0, distance: 9 },
  ];
  expect(["attack", "hold"].map((band) => nextMark(marks, orderOf(band)).distance)).toEqual([5, 9]);
  const chances = [
    ["a", 0.3, 5],
    ["b", 0.5, 20],
    ["c", 0.5, 10],
  ].map(([target, odds, distance]) => ({ target, odds, distance }));
  expect([pressedTarget(chances), pressedTarget([...chances, chances[0]]), pressedTarget([])]).toEqual([
    "c",
    "a",
    undefined,
  ]);
});
