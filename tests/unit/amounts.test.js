import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_AMOUNT, readAmount, readNumber } from "../../src/rules/amounts.js";
import { refusalOf } from "./helpers.js";

test("numbers as people write them", () => {
  expect(
    ["1,500", "1 500", "1.500,5", "0,5", ".5", "−2", "0.125", "2,000,000", "1,2,3", "ten", ""].map(readNumber),
  ).toEqual([1500, 1500, 1500.5, 0.5, 0.5, -2, 0.125, 2e6, null, null, null]);
});

test("a sign makes an amount a change, unless = stands before it", () => {
  expect(["12", "−75", "+ 5", "1,200", "=-500"].map((text) => readAmount(text))).toEqual([
    { value: 12, relative: false },
    { value: -75, relative: true },
    { value: 5, relative: true },
    { value: 1200, relative: false },
    { value: -500, relative: false },
  ]);
});

test.each([
  ["60*240", 14_400],
  ["60 x 240", 14_400],
  ["1,500 - 3×20", 1440],
  ["12.000", 12_000],
  ["12.500 + 500", 13_000],
  ["900/3*2", 600],
  ["-2*50", -100],
])("%s is %i", (text, value) => expect(readAmount(text).value).toBe(value));

test.each([
  ["two", "notAnAmount"],
  ["", "notAnAmount"],
  ["*3", "notAnAmount"],
  ["3*", "notAnAmount"],
  ["4/0", "notAnAmount"],
  ["1,5", "notWholeNumber"],
  ["7/2", "notWholeNumber"],
  ["999999999999999", "amountTooLarge"],
  ["1,000,000*1,000,001", "amountTooLarge"],
])("%j is refused: %s", (text, reason) => expect(refusalOf(() => readAmount(text))?.reason).toBe(reason));

test("where fractions are allowed, a dot that could group or divide is asked about", () => {
  expect(["1,5", "0.125", "12.000", "0.1+0.2"].map((text) => readAmount(text, true).value)).toEqual([
    1.5, 0.125, 12_000, 0.3,
  ]);
  expect(refusalOf(() => readAmount("1.500", true))).toMatchObject({ reason: "groupOrFraction", fraction: 1.5 });
});

test("a whole number is read back as any country prints it", () => {
  const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "sv-SE");
  fc.assert(
    fc.property(fc.integer({ min: -MOST_AMOUNT, max: MOST_AMOUNT }), locale, (amount, country) => {
      expect(readAmount(amount.toLocaleString(country)).value).toBe(amount);
    }),
  );
});

test("a sum of products is worked out as at school", () => {
  const terms = fc.array(
    fc.tuple(fc.constantFrom(1, -1), fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max: 999 })),
    { minLength: 1, maxLength: 5 },
  );
  fc.assert(
    fc.property(terms, fc.constantFrom("", " "), (parts, gap) => {
      const text = parts.map(([sign, a, b]) => [sign < 0 ? "-" : "+", a, "*", b].join(gap)).join(gap);
      expect(readAmount(text).value).toBe(parts.reduce((sum, [sign, a, b]) => sum + sign * a * b, 0));
    }),
  );
});
