import fc from "fast-check";
import { expect, test } from "vitest";
import { isKnockedOut, keepingWounds, settle, UNBOUNDED, undoingLifts } from "../../src/rules/tally.js";

const start = (value) => ({ value, counted: [] });
const entry = (key, amount, order = 0, backdated = false) => ({ key, amount, order, backdated });
const nothingUndone = () => false;

/** Plays a story one write at a time. A number is an amount, keyed by its place, and a string undoes that place. */
function play(story, value = 10, max = 10) {
  const [entries, undone] = [[], new Set()];
  return story.reduce((tally, step, place) => {
    if (typeof step === "string") undone.add(step);
    else entries.push(entry(`${place}`, step, place));
    const standing = entries.filter(({ key }) => !undone.has(key));
    return settle(tally, standing, (key) => undone.has(key), { min: 0, max });
  }, start(value));
}

const hp = (...told) => play(...told).value;

test("a later hit's overkill eats the refund", () => {
  expect([[], ["0"], ["1"], ["0", "1"]].map((undos) => hp([-6, -9, ...undos]))).toEqual([0, 1, 4, 10]);
});

test("undo keeps later wounds and healing, and never passes the maximum", () => {
  expect(hp([-6, -2, "0"])).toBe(8);
  expect(hp([-6, 4, "0"])).toBe(10);
  expect(hp([-6, 4, "0", "1"])).toBe(10);
  expect(hp([8, "0"], 7)).toBe(7);
});

test("nothing passes the ceiling: neither an entry, nor a value that was stored above it", () => {
  expect(play([8], 7).counted).toEqual([{ key: "0", amount: 8, moved: 3, before: 7, after: 10 }]);
  expect([hp([0], 15), hp([-2], 15)]).toEqual([10, 8]);
});

test("a dropped entry stays in the number, and leaves the list", () => {
  expect(settle(play([-3]), [], nothingUndone, UNBOUNDED)).toEqual(start(7));
});

test("what a typist had not seen counts after the typed value, whichever landed first", () => {
  const [hit, typed] = [entry("hit", -4, 1), entry("typed", 27, 1, true)];
  const land = (tally, standing) => settle(tally, standing, nothingUndone, { min: 0, max: 40 });
  expect([hit, typed].map((first) => land(land(start(3), [first]), [hit, typed]).value)).toEqual([26, 26]);
});

test("a non-lethal blow knocks out, a lethal one after it does not, and neither saves the dying", () => {
  const knockedOut = (story, nonLethal) => isKnockedOut(play(story).counted, (key) => nonLethal.includes(key));
  expect(knockedOut([-12], ["0"])).toBe(true);
  expect(knockedOut([-12, -1], ["0"])).toBe(false);
  expect(knockedOut([-12, -1, "1"], ["0"])).toBe(true);
  expect(knockedOut([-12, -1], ["1"])).toBe(false);
  expect(knockedOut([-12, -1], ["0", "1"])).toBe(true);
});

test("undoing a hit lifts someone above 0 unless later overkill eats all of it", () => {
  const lifts = (story, undone) => undoingLifts(play(story).counted, undone, `${story.length - 1}`);
  expect(lifts([-12, 1], "0")).toBe(true);
  expect(lifts([-2, -9, 1], "0")).toBe(true);
  expect(lifts([-2, -10, 1], "0")).toBe(false);
  expect(lifts([-12, 1], "1")).toBe(false);
});

test("a maximum that moves keeps the wounds, and nobody rises or falls by it", () => {
  expect(keepingWounds(5, 20)).toBe(25);
  expect(keepingWounds(5, -4)).toBe(1);
  expect(keepingWounds(5, -20)).toBe(1);
  expect(keepingWounds(0, 20)).toBe(0);
});

const amounts = fc.array(fc.integer({ min: -15, max: 12 }), { maxLength: 12 });

test("undoing everything, in any order, restores the start", () => {
  const story = amounts.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray([...list.keys()].map(String), { minLength: list.length })),
  );
  fc.assert(
    fc.property(story, fc.nat(20), ([list, undos], value) => {
      expect(play([...list, ...undos], value, 20)).toEqual(start(value));
    }),
    { numRuns: 3000 },
  );
});

test("a receipt counts once, whether or not the stored value already includes it", () => {
  const land = (tally, standing) => settle(tally, standing, nothingUndone, { min: 0, max: 20 });
  fc.assert(
    fc.property(amounts, fc.nat(12), (list, stored) => {
      const entries = list.map((amount, place) => entry(`${place}`, amount, place));
      const whole = land(start(20), entries);
      expect([land(land(start(20), entries.slice(0, stored)), entries), land(whole, entries)]).toEqual([whole, whole]);
    }),
  );
});
