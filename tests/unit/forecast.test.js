import fc from "fast-check";
import { expect, test } from "vitest";
import { compileDice, greatestOf, seededDie } from "../../src/rules/dice.js";
import { ENDINGS } from "../../src/rules/forecast/fight.js";
import { playFights, roundedEndings } from "../../src/rules/forecast/tally.js";
import { variationsOf } from "../../src/rules/forecast/variations.js";
import { nextMark } from "../../src/rules/volley.js";
import { range } from "./helpers.js";

test.for([
  ["2d6 + 3", [4, 5], 12, 15],
  ["1d8 - 1", [1], 0, 7],
  ["3d6kh2", [1, 5, 3], 8, 12],
  ["2d8kl", [7, 2], 2, 8],
  ["2d8kh1 + 100", [2, 7], 107, 108],
  ["1d6*10-(0-2)", [3], 32, 62],
  ["(1d4+1)/2*3", [3], 6, 7],
  ["10-2-3", [], 5, 5],
])("%s", ([formula, faces, total, greatest]) => {
  expect([compileDice(formula)(() => faces.shift()), greatestOf(formula)]).toEqual([total, greatest]);
});

test("a seeded die is fair", () => {
  const [die, counts] = [seededDie(7), {}];
  for (const face of range(1, 120_000).map(() => die(6))) counts[face] = (counts[face] ?? 0) + 1;
  expect(Object.keys(counts)).toEqual(["1", "2", "3", "4", "5", "6"]);
  for (const count of Object.values(counts)) expect(Math.abs(count - 20_000)).toBeLessThan(500);
});

test("the next mark has had the fewest attacks, and is the nearest of those", () => {
  const mark = fc.record({ attacked: fc.nat(3), distance: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(mark), (marks) => {
      expect(nextMark(marks)).toBe(marks.toSorted((a, b) => a.attacked - b.attacked || a.distance - b.distance)[0]);
    }),
  );
});

const arm = ({
  skill = "shoot",
  traits = [],
  range: reach = { normal: 30, max: 100 },
  weaponClass = "smallArms",
  ...more
} = {}) => ({
  weapon: { skill, traits: new Set(traits), range: reach, weaponClass, ap: 0 },
  bonus: 0,
  damage: "1",
  graze: "0",
  shock: { amount: 0, ac: 0 },
  steadyAim: false,
  burst: false,
  loaded: Infinity,
  reloads: 0,
  lastResort: false,
  ...more,
});
const blade = (more) => arm({ skill: "stab", range: { normal: 0, max: 0 }, ...more });

/** By default it has 1 hit point, hits half the time, and acts at initiative 0. */
const fighter = ({ arms = [arm()], count = 1, defence, ...more } = {}) => ({
  hp: "1",
  defence: {
    person: true,
    ac: 11,
    protection: "none",
    dr: 0,
    apReduction: 0,
    shield: false,
    shockImmune: false,
    ...defence,
  },
  initiative: "0",
  isCharacter: false,
  speed: 10,
  attacks: Array(count).fill(arms),
  evasion: 0,
  morale: null,
  warrior: false,
  engages: false,
  surprised: false,
  ...more,
});
const first = (more) => fighter({ initiative: "9", ...more });
const SURE = { bonus: 30 };

function setUp(party, foes, { distance = 10, cover = "none", ...rules } = {}) {
  const footing = { distance, adjacent: distance <= 2, cover, unseen: false, particulates: false };
  const side = (members, enemies) => ({ members, footings: members.map(() => enemies.map(() => footing)) });
  return { party: side(party, foes), foes: side(foes, party), morale: true, naturals: false, saveTarget: 15, ...rules };
}

function play(setup, runs = 20_000, seed = 1) {
  const steps = playFights(setup, runs, seed);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** The chance that whoever strikes first wins, when one hit is enough. */
const duel = (own, other) => own / (1 - (1 - own) * (1 - other));
const tank = { person: false, protection: "vehicle", dr: 4 };

test.for([
  ["the first shot", [first()], [fighter()], {}, duel(0.5, 0.5)],
  ["a tie between NPCs", [fighter()], [fighter()], {}, 0.5],
  [
    "a character wins ties on 1d8",
    [fighter({ initiative: "1d8", isCharacter: true, arms: [arm(SURE)] })],
    [fighter({ initiative: "1d8", arms: [arm(SURE)] })],
    {},
    36 / 64,
  ],
  ["a bonus", [first({ arms: [arm({ bonus: -5 })] })], [fighter()], {}, duel(0.25, 0.5)],
  ["perfect cover", [first()], [fighter()], { cover: "perfect" }, duel(0.3, 0.3)],
  [
    "long range",
    [first({ arms: [arm({ range: { normal: 60, max: 100 } })] })],
    [fighter()],
    { distance: 50 },
    duel(0.5, 0.4),
  ],
  ["two attacks", [first({ count: 2 })], [fighter()], {}, duel(0.75, 0.5)],
  ["surprise", [fighter()], [first({ surprised: true })], {}, duel(0.5, 0.5)],
  ["DR", [first({ arms: [arm({ damage: "1d6" })] })], [fighter({ defence: tank })], {}, duel(0.5 / 3, 0.5)],
  [
    "the best weapon",
    [first({ arms: [arm({ damage: "4" }), arm({ weaponClass: "heavyTl3" })] })],
    [fighter({ defence: tank })],
    {},
    duel(0.5, 0.5),
  ],
  ["Shock", [fighter({ arms: [blade({ shock: { amount: 1, ac: 15 } })] })], [first()], { distance: 2 }, 0.5],
  [
    "a shield",
    [first({ arms: [blade({ shock: { amount: 1, ac: 15 } })] })],
    [fighter({ defence: { shield: true } })],
    { distance: 2 },
    duel(0.5, 0.5),
  ],
  ["three moves under fire", [first({ arms: [blade(SURE)] })], [fighter()], { distance: 30 }, 0.25],
  ["being engaged", [fighter({ arms: [blade(SURE)], engages: true })], [first()], { distance: 2 }, 0.7],
  ["a warrior who cancels a hit", [fighter({ warrior: true })], [first({ arms: [arm(SURE)] })], {}, 0.5],
  ["a warrior who forces one", [first({ warrior: true })], [fighter()], {}, 1],
  ["a reload", [first({ arms: [arm({ ...SURE, loaded: 0, reloads: 1 })] })], [fighter()], {}, 0.5],
  ["a save for half", [first({ arms: [arm({ ...SURE, traits: ["blast"], loaded: 1 })] })], [fighter()], {}, 0.7],
  ["natural 20s", [first({ defence: { ac: 99 } })], [fighter()], { naturals: true }, duel(0.5, 0.05)],
])("exact odds: %s", ([, party, foes, options, odds]) => {
  expect(Math.abs(play(setUp(party, foes, options)).foesDown - odds)).toBeLessThan(0.012);
});

test("morale is checked at the first loss and at half, once each", () => {
  const hero = first({ arms: [arm(SURE)], defence: { ac: 99 } });
  const broke = (size, morale, rules) => play(setUp([hero], Array(size).fill(fighter({ morale })), rules)).foesBroke;
  const once = 10 / 36;
  for (const [share, odds] of [
    [broke(1, 0), 0],
    [broke(2, 0), once],
    [broke(6, 0), 1 - (1 - once) ** 2],
    [broke(2, -1), 15 / 36],
    [broke(6, 0, { morale: false }), 0],
  ])
    expect(Math.abs(share - odds)).toBeLessThan(0.012);
});

test("a fight that nobody can win is undecided at once, and one that drags on in the end", () => {
  expect(play(setUp([fighter({ defence: tank })], [fighter({ defence: tank })]), 10)).toMatchObject({
    undecided: 1,
    rounds: [1, 0, 0, 0, 0, 0, 0, 0],
  });
  expect(play(setUp([fighter({ arms: [blade()], speed: 0 })], [fighter({ arms: [] })]), 10).undecided).toBe(1);
  expect(play(setUp([fighter({ hp: "999" })], [fighter({ hp: "999" })]), 10)).toMatchObject({
    undecided: 1,
    falls: [0, 0],
  });
});

test("any fight's shares add up, and a seed repeats it", () => {
  const anyArm = fc.tuple(
    fc.constantFrom(arm, blade),
    fc.record({ bonus: fc.integer({ min: -4, max: 6 }), damage: fc.constantFrom("1d4", "2d6 - 3", "0") }),
  );
  const arms = fc.array(
    anyArm.map(([make, numbers]) => make(numbers)),
    { maxLength: 2 },
  );
  const anyone = fc
    .record({
      arms,
      hp: fc.constantFrom("3", "2d8"),
      warrior: fc.boolean(),
      morale: fc.constantFrom(null, 0),
      engages: fc.boolean(),
    })
    .map(fighter);
  const side = fc.array(anyone, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(side, side, fc.nat(150), fc.integer(), (party, foes, distance, seed) => {
      const setup = setUp(party, foes, { distance });
      const result = play(setup, 20, seed);
      expect(ENDINGS.reduce((sum, key) => sum + result[key], 0)).toBeCloseTo(1);
      expect(result.rounds.reduce((sum, share) => sum + share)).toBeCloseTo(1);
      expect(Math.min(...result.falls.slice(0, party.length))).toBeGreaterThanOrEqual(result.partyDown);
      expect(play(setup, 20, seed)).toEqual(result);
    }),
  );
});

test("each variation moves the odds the way that it says", () => {
  const setup = setUp([fighter(), fighter()], [fighter(), fighter()]);
  const wins = (inTrouble) => Object.values(variationsOf(setup, inTrouble)).map((one) => play(one, 4000).foesDown);
  expect([wins(true).map((share) => share > 0.53), wins(false).map((share) => share < 0.47)].flat()).toEqual(
    Array(6).fill(true),
  );
});

test("the endings that are shown add up to 100%, each within a point of its share", () => {
  expect(roundedEndings({ foesDown: 0.356, foesBroke: 0.427, partyDown: 0.217, undecided: 0 })).toEqual({
    foesDown: 0.36,
    foesBroke: 0.42,
    partyDown: 0.22,
    undecided: 0,
  });
  const counts = fc.array(fc.nat(5000), { minLength: 4, maxLength: 4 }).filter((all) => all.some(Boolean));
  fc.assert(
    fc.property(counts, (times) => {
      const sum = (values) => values.reduce((a, b) => a + b);
      const played = Object.fromEntries(ENDINGS.map((key, index) => [key, times[index] / sum(times)]));
      const rounded = roundedEndings(played);
      expect(sum(Object.values(rounded))).toBeCloseTo(1, 9);
      for (const key of ENDINGS) expect(Math.abs(rounded[key] - played[key])).toBeLessThan(0.0101);
    }),
  );
});
