import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import lang from "../../lang/en.json";
import { getProperty } from "../../sandbox/common/objects.js";
import { cleanFormula } from "../../src/rules/formula.js";
import { BLANK_THROW } from "../../src/rules/throw-spec.js";
import { parseDamage, parseThrow, splitSides } from "../../src/rules/phrases.js";
import { damageWords, keywords, throwWords } from "../../src/foundry/text/vocabulary.js";
import { refusalOf } from "./helpers.js";

vi.mock("../../src/foundry/settings.js", () => ({ setting: () => ({}) }));

const translations = { "STARTHROW.Skill.sneak": "Schleichen", "STARTHROW.Characteristic.str.long": "Stärke" };
globalThis.game = { i18n: { localize: (key) => translations[key] ?? getProperty(lang, key) } };
const read = (text) => parseThrow(text, throwWords({ zerog: "Zero-G" }));

describe("throws as people type them", () => {
  test.each([
    ["STR 8+", { characteristic: "str", target: 8 }],
    ["STR - 8+", { characteristic: "str", target: 8, dm: 0 }],
    ["STR-8+", { characteristic: "str", target: 8, dm: 0 }],
    ["STR -2", { characteristic: "str", target: null, dm: -2 }],
    ["STR 8+ - 2", { characteristic: "str", target: 8, dm: -2 }],
    ["STR DM - 2", { characteristic: "str", target: null, dm: -2 }],
    ["  str8+ ", { characteristic: "str", target: 8 }],
    ["Throw Strength 8+.", { characteristic: "str", target: 8 }],
    ["Shoot+WIS 7+", { skill: "shoot", characteristic: "wis", target: 7 }],
    ["shoot + edu 7 +, DM−2", { skill: "shoot", characteristic: "wis", target: 7, dm: -2 }],
    ["END difficult", { characteristic: "con", target: 8 }],
    ["Notice very  difficult DM+1", { skill: "notice", target: 10, dm: 1 }],
    ["Easy Social Standing", { characteristic: "cha", target: 4 }],
    ["Notice 8+ -2", { skill: "notice", target: 8, dm: -2 }],
    ["Notice –1", { skill: "notice", dm: -1 }],
    ["Fix -3+", { skill: "fix", target: -3 }],
    ["Difficult (8+) Pilot", { skill: "pilot", target: 8 }],
    ["ＳＴＲ　８＋", { characteristic: "str", target: 8 }],
    ["Evasion save 12+", { save: "evasion", target: 12 }],
    ["WIS saving throw", { save: "wis" }],
    ["zero-g 6+", { skill: "zerog", target: 6 }],
    ["schleichen+STÄRKE 9+", { skill: "sneak", characteristic: "str", target: 9 }],
    ["Sneak", { skill: "sneak" }],
  ])("%s", (text, expected) => expect(read(text)).toEqual({ ...BLANK_THROW, ...expected }));

  test.each([
    ["Notcie 8+", { reason: "unknownWord", word: "Notcie", nearest: "Notice" }],
    ["STR DEX", { reason: "ambiguous" }],
    ["STR 8+ formidable", { reason: "ambiguous" }],
    ["8+", { reason: "nothingToThrow" }],
    ["Shoot save", { reason: "noSuchSave" }],
    ["STR ".repeat(126), { reason: "tooLong" }],
  ])("refuses %#", (text, expected) => expect(refusalOf(() => read(text))).toMatchObject(expected));

  test("any text is read or refused, and never breaks the parser", () => {
    const pieces = fc.array(
      fc.oneof(
        fc.constantFrom("STR", "+", "8", "dm", "-", " ", "save", "§", "2d6", "ap"),
        fc.string({ unit: "binary", maxLength: 4 }),
      ),
    );
    fc.assert(
      fc.property(pieces, (parts) => {
        for (const parse of [read, (text) => parseDamage(text, damageWords())])
          expect(() => refusalOf(() => parse(parts.join("")))).not.toThrow();
      }),
    );
  });

  test("two sides", () =>
    expect(splitSides("Sneak+DEX vs. Notice", keywords("versus"))).toEqual(["Sneak+DEX", "Notice"]));
});

describe("damage and formulas", () => {
  test.each([
    ["2D6 + 1", { formula: "2d6+1", weaponClass: "smallArms", ap: 0 }],
    ["3d10 heavyTl4 inside", { formula: "3d10", weaponClass: "heavyTl4", internal: true }],
    ["2d10 ship gun, AP 20", { formula: "2d10", weaponClass: "shipGun", ap: 20 }],
    ["d6 ignoring armour", { formula: "1d6", weaponClass: "" }],
  ])("%s", (text, expected) => expect(parseDamage(text, damageWords())).toMatchObject(expected));

  test.each(["", "banana", "d", "2dd", "1d6+", "(1d6", "1d0", "1d6[x", "1d6;alert(1)", "4/0"])(
    "%j is no formula",
    (text) => {
      expect(refusalOf(() => cleanFormula(text))?.reason).toBe("badFormula");
    },
  );

  test.each([
    ["2D", "2d6"],
    ["3D + 2", "3d6+2"],
    ["2Dx10", "2d6*10"],
    ["1d6 X 10", "1d6*10"],
    ["1d8[fire] + 1d4 [cold]", "1d8+1d4"],
    ["d%", "1d100"],
    ["4 d 6KH3", "4d6kh3"],
    ["1d6 + @hp.max", "1d6+@hp.max"],
  ])("%s is %s", (text, formula) =>
    expect([cleanFormula(text), parseDamage(text, damageWords()).formula]).toEqual([formula, formula]),
  );

  test("a thousand dice are the limit", () => {
    expect([cleanFormula("1000d6"), refusalOf(() => cleanFormula("600d6+401d4")).reason]).toEqual([
      "1000d6",
      "tooManyDice",
    ]);
  });
});

test("a large number after a dash may be a target or a DM, so it is asked about", () => {
  expect(refusalOf(() => read("STR-8"))).toEqual({ reason: "targetOrDm", number: "8" });
});
