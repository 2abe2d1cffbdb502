import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.js";
import { range } from "./helpers.js";

describe("characteristics", () => {
  test("every score on the 2d6 scale", () => {
    const dms = [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((dm) => [dm, dm, dm]);
    expect(range(0, 33).map((score) => rules.characteristicDm(score))).toEqual([...dms, 9]);
  });

  test("every score on the 3d6 scale", () => {
    const spans = [
      [0, 3, -2],
      [4, 7, -1],
      [8, 13, 0],
      [14, 17, 1],
      [18, 33, 2],
    ];
    expect(range(0, 33).map((score) => rules.characteristicDm(score, "3d6"))).toEqual(
      spans.flatMap(([low, high, dm]) => range(low, high).map(() => dm)),
    );
  });
});

describe("throws", () => {
  test("Effect is total minus target, and reaching the target succeeds", () => {
    expect(rules.throwOutcome(11, 8)).toEqual({ success: true, effect: 3 });
    expect(rules.throwOutcome(8, 8)).toEqual({ success: true, effect: 0 });
    expect(rules.throwOutcome(5, 8)).toEqual({ success: false, effect: -3 });
  });

  test("the odds are the share of the 36 falls that succeed", () => {
    const falls = range(1, 6).flatMap((first) => range(1, 6).map((second) => first + second));
    for (const dm of range(-8, 8)) {
      for (const target of range(-4, 22))
        expect(rules.throwOdds(dm, target)).toBe(falls.filter((dice) => dice + dm >= target).length / 36);
    }
  });

  test("an extra die keeps the best two", () => {
    expect(rules.throwOdds(0, 12, 1)).toBe(16 / 216);
    expect(rules.throwOdds(0, 8, 1)).toBe(147 / 216);
    expect(rules.throwOdds(0, 3, 2)).toBe(1295 / 1296);
  });

  test("an opposed throw has a winner and a margin, or is thrown again", () => {
    expect(rules.opposedOutcome(11, 7)).toEqual({ winner: 0, margin: 4 });
    expect(rules.opposedOutcome(3, 4)).toEqual({ winner: 1, margin: 1 });
    expect(rules.opposedOutcome(8, 8)).toBe(null);
  });

  test("each skill has its usual characteristic", () => {
    const skillsOf = (key) => rules.SKILLS.filter((skill) => rules.usualCharacteristic(skill) === key).join(" ");
    expect(rules.CHARACTERISTICS.map(skillsOf)).toEqual([
      "exert punch stab",
      "pilot shoot sneak",
      "work",
      "administer fix heal know program",
      "notice survive",
      "connect lead perform talk trade",
    ]);
    expect(new Set(rules.DISCIPLINES.map(rules.usualCharacteristic))).toEqual(new Set(["wis"]));
  });
});

describe("the d20", () => {
  test("naturals count only when the table asks for them", () => {
    expect([rules.d20Succeeds(1, 20, 15), rules.d20Succeeds(20, -10, 15)]).toEqual([true, false]);
    expect([rules.d20Succeeds(1, 20, 15, true), rules.d20Succeeds(20, -10, 15, true)]).toEqual([false, true]);
    expect(rules.d20Odds(1, 13)).toBe(0.45);
    expect(rules.d20Odds(30, 13)).toBe(1);
    expect(rules.d20Odds(30, 13, true)).toBe(0.95);
    expect(rules.hitOdds(-30, null)).toBe(1);
  });

  test("a save adds level and the better of its two DMs", () => {
    const dms = { str: 1, con: 2, dex: 0, int: -1, wis: -2, cha: 3 };
    const bonus = (kind) => rules.saveModifiers(kind, 3, dms).reduce((sum, { value }) => sum + value, 0);
    expect(["physical", "evasion", "mental", "wis"].map(bonus)).toEqual([5, 3, 6, 1]);
  });
});

describe("bands", () => {
  test("every morale total", () => {
    const expected = [
      ...range(-3, 2).map(() => "surrender"),
      ...["flee", "hold", "press"].flatMap((band) => [band, band, band]),
      ...range(12, 16).map(() => "attack"),
    ];
    expect(range(-3, 16).map(rules.moraleReaction)).toEqual(expected);
    expect([2, 3, 8, 9, 12].map(rules.strangerAttitude)).toEqual(["hostile", "cold", "neutral", "warm", "friendly"]);
  });

  test("a printed Morale score keeps its chance of breaking", () => {
    for (const score of range(2, 12))
      expect(1 - rules.throwOdds(rules.moraleDmFromScore(score), 6)).toBeCloseTo(rules.throwOdds(0, score + 1));
  });

  test("a side checks at its first loss and at half", () => {
    expect(range(0, 6).map((down) => rules.moraleTrigger(down, 6))).toEqual([
      null,
      "first",
      "first",
      "half",
      "half",
      "half",
      null,
    ]);
  });
});
