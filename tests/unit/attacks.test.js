import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.js";
import { total } from "../../src/rules/modifiers.js";
import { range } from "./helpers.js";

const weapon = (skill, traits = [], normal = 0, max = 0) => ({
  skill,
  traits: new Set(traits),
  range: { normal, max },
});
const [PISTOL, RIFLE, LASER] = [
  weapon("shoot", [], 30, 100),
  weapon("shoot", ["twoHanded"], 200, 400),
  weapon("shoot", ["laser"], 100, 300),
];
const [SWORD, KNIFE] = [weapon("stab"), weapon("stab", [], 10, 20)];

describe("the attack bonus", () => {
  test("the class table", () => {
    const row = (track) => range(1, 10).map((level) => rules.classAttackBonus(track, level));
    expect(row("warrior")).toEqual(range(1, 10));
    expect(row("partialWarrior")).toEqual([1, 2, 2, 3, 4, 5, 5, 6, 6, 7]);
    expect(row("other")).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
  });

  const numbers = (arms, skills, onFighter) => {
    const fighter = {
      characterClass: "expert",
      level: 1,
      dms: { str: 1, dex: 2, int: 3 },
      skillLevel: (skill) => skills[skill] ?? null,
    };
    const { attack, damage } = rules.characterNumbers(arms, fighter, onFighter);
    return [total(attack), total(damage)];
  };

  test("level 0 is not untrained", () => {
    expect([{ shoot: 1 }, { shoot: 0 }, {}].map((skills) => numbers(PISTOL, skills)[0] - 2)).toEqual([1, 0, -2]);
  });

  test("each kind of weapon uses its own characteristic", () => {
    expect(numbers(SWORD, { stab: 0 })).toEqual([2, 2]);
    expect(numbers(weapon("stab", ["twoHanded"]), { stab: 0 })).toEqual([1, 1]);
    expect(numbers(weapon("punch"), { punch: 2 })).toEqual([4, 4]);
    expect(numbers(weapon("shoot", ["shipGun"]), { shoot: 0, pilot: 2 })).toEqual([3, 3]);
    expect(numbers(weapon("shoot", ["shipGun"]), { shoot: 0, pilot: 2 }, true)).toEqual([5, 3]);
  });

  test("an energy weapon adds 1 unless it is Heavy", () => {
    expect(
      [["energy"], ["energy", "heavy"], []].map((traits) => total(rules.weaponModifiers(weapon("shoot", traits)))),
    ).toEqual([1, 0, 0]);
  });
});

describe("the situation", () => {
  test.each([
    ["at normal range", PISTOL, { distance: 30 }, 0, null],
    ["beyond it", PISTOL, { distance: 31 }, -2, null],
    ["beyond maximum range", PISTOL, { distance: 101 }, -2, "outOfRange"],
    [
      "prone and adjacent, which ignores cover",
      PISTOL,
      { adjacent: true, targetProne: true, cover: "perfect" },
      2,
      null,
    ],
    ["prone and far", PISTOL, { distance: 20, targetProne: true, cover: "typical" }, -2, null],
    ["perfect cover", PISTOL, { cover: "perfect" }, -4, null],
    ["shooting while prone", PISTOL, { attackerProne: true }, 0, null],
    ["melee while prone", SWORD, { attackerProne: true }, -4, null],
    ["one-handed when engaged", PISTOL, { engaged: true }, -4, null],
    ["two-handed when engaged", RIFLE, { engaged: true }, -4, "engagedTwoHanded"],
    ["melee when engaged", SWORD, { engaged: true }, 0, null],
    ["bullets in particulates", PISTOL, { particulates: true, distance: 30 }, 0, null],
    ["a laser in particulates", LASER, { particulates: true, distance: 50 }, -4, null],
    ["its normal range halved", LASER, { particulates: true, distance: 51 }, -6, null],
    [
      "an odd range halved, and rounded down",
      { ...LASER, range: { normal: 25, max: 99 } },
      { particulates: true, distance: 13 },
      -6,
      null,
    ],
    ["its maximum range halved", LASER, { particulates: true, distance: 151 }, -6, "outOfRange"],
    ["a sword out of reach", SWORD, { distance: 6 }, 0, "outOfReach"],
    ["a knife thrown far", KNIFE, { distance: 12 }, -2, null],
    ["a burst with a DM", PISTOL, { burst: true, modifier: -1 }, 1, null],
  ])("%s", (_, arms, said, modifier, obstacle) => {
    const situation = rules.combineSituation(arms, {}, said);
    expect([total(rules.situationModifiers(arms, situation)), rules.obstacleTo(arms, situation)]).toEqual([
      modifier,
      obstacle,
    ]);
  });

  test("what the user says overrides the map", () => {
    expect(
      rules.combineSituation(
        SWORD,
        { distance: 20, adjacent: false, cover: "typical" },
        { distance: 1, cover: "none" },
      ),
    ).toMatchObject({ adjacent: true, cover: "none" });
  });
});

describe("Shock", () => {
  const dealt = (blow, defence) =>
    rules.strike(
      { hit: false, rolled: 1, graze: 0, shock: { amount: 3, ac: 13 }, shieldSpent: false, ...blow },
      { ac: 13, ...defence },
    ).dealt;

  test("lands on a miss up to its AC, and is the least that a hit deals", () => {
    expect(dealt()).toBe(3);
    expect(dealt({}, { ac: 14 })).toBe(0);
    expect(dealt({ hit: true })).toBe(3);
    expect(dealt({ hit: true, rolled: 6 })).toBe(6);
    expect(dealt({ hit: true }, { ac: 14 })).toBe(1);
  });

  test("a shield cancels the first in a round", () => {
    expect(dealt({}, { shield: true })).toBe(0);
    expect(dealt({ shieldSpent: true }, { shield: true })).toBe(3);
    expect(dealt({ hit: true }, { shield: true })).toBe(1);
  });
});

describe("armour", () => {
  // With 23 rolled against DR 4: vehicle, military, tank, gravtank, capital, and capital from inside.
  const TABLE = {
    smallArms: [19, 19, 0, 0, 0, 0],
    heavyTl3: [23, 19, 23, 0, 0, 0],
    heavyTl4: [23, 23, 23, 23, 7, 11],
    shipGun: [23, 23, 23, 23, 19, 23],
  };
  const dealt = (damage) => rules.resolveDamage(damage).dealt;

  test.each(Object.entries(TABLE))("the row of %s", (weaponClass, expected) => {
    const against = (protection, internal) => dealt({ amount: 23, dr: 4, weaponClass, protection, internal });
    expect([...rules.PROTECTIONS.map((protection) => against(protection)), against("capital", true)]).toEqual([
      23,
      ...expected,
    ]);
  });

  test.each([
    [{ weaponClass: "heavyTl4", amount: 23, protection: "capital", dr: 2 }, 9],
    [{ weaponClass: "heavyTl4", amount: 23, protection: "capital", dr: 2, internal: true }, 11],
    [{ weaponClass: "shipGun", amount: 12, ap: 5, protection: "capital", dr: 10 }, 7],
    [{ weaponClass: "smallArms", amount: 6, protection: "vehicle", dr: 8 }, 0],
    [{ weaponClass: "heavyTl3", amount: 18, protection: "gravtank", dr: 0 }, 0],
    [{ weaponClass: "smallArms", amount: 6, ap: 20, protection: "vehicle", dr: 8 }, 6],
  ])("%j deals %i", (damage, expected) => expect(dealt(damage)).toBe(expected));

  test("the steps end at what is dealt, more AP never deals less, and inside changes only a capital hull", () => {
    const any = fc.record({
      amount: fc.integer({ min: -5, max: 200 }),
      dr: fc.nat(40),
      ap: fc.nat(40),
      weaponClass: fc.constantFrom(...rules.WEAPON_CLASSES),
      protection: fc.constantFrom(...rules.PROTECTIONS),
    });
    fc.assert(
      fc.property(any, (damage) => {
        const result = rules.resolveDamage(damage);
        expect(result.steps.at(-1).left).toBe(result.dealt);
        expect(result.dealt).toBeGreaterThanOrEqual(0);
        expect(result.dealt).toBeLessThanOrEqual(Math.max(0, damage.amount));
        expect(dealt({ ...damage, ap: damage.ap + 1 })).toBeGreaterThanOrEqual(result.dealt);
        if (damage.protection !== "capital") expect(dealt({ ...damage, internal: true })).toBe(result.dealt);
      }),
    );
  });

  test("a weapon's class follows from its traits and tech level", () => {
    const cases = [
      [[], 5],
      [["blast"], 3],
      [["heavy"], 3],
      [["heavy"], 4],
      [["demolition"], 2],
      [["shipGun", "heavy"], 3],
    ];
    expect(cases.map(([traits, tl]) => rules.weaponClassOf(new Set(traits), tl))).toEqual([
      "smallArms",
      "smallArms",
      "heavyTl3",
      "heavyTl4",
      "heavyTl4",
      "shipGun",
    ]);
  });
});
