import { expect, test } from "vitest";
import { activePerks, atLevel, perkModifiers } from "../../src/rules/perks.js";
import { range } from "./helpers.js";

const PERK = { level: 1, kind: "damage", value: 0, plus: "none", skill: "all", dice: "" };
const active = (perk, { level = 1, focusLevel = 1, skills = {} } = {}) =>
  activePerks(
    { name: "Knack", level: focusLevel, ownSkill: "shoot", perks: [{ ...PERK, ...perk }] },
    level,
    (skill) => skills[skill] ?? null,
  );

test("a perk grows with the level, half of it rounded up, or a skill", () => {
  const byLevel = (plus) => range(1, 6).map((level) => active({ plus, value: 1 }, { level })[0].value);
  expect(byLevel("none")).toEqual([1, 1, 1, 1, 1, 1]);
  expect(byLevel("level")).toEqual([2, 3, 4, 5, 6, 7]);
  expect(byLevel("halfLevel")).toEqual([2, 2, 3, 3, 4, 4]);
  const bySkill = (skill) => active({ plus: "skill", skill }, { skills: { shoot: 3, stab: 1 } })[0].value;
  expect(["own", "stab", "all"].map(bySkill)).toEqual([3, 1, 3]);
});

test("a perk holds from its own level", () =>
  expect([1, 2].map((focusLevel) => active({ level: 2 }, { focusLevel }).length)).toEqual([0, 1]));

test.each([
  ["all", ["shoot", "stab", "punch"]],
  ["own", ["shoot"]],
  ["melee", ["stab", "punch"]],
  ["punch", ["punch"]],
])("a perk for %s counts for %j", (skill, expected) =>
  expect(
    ["shoot", "stab", "punch"].filter((used) => perkModifiers(active({ skill, value: 1 }), "damage", used).length > 0),
  ).toEqual(expected),
);

test("a blank in a list of dice repeats the entry before it", () =>
  expect(range(0, 4).map((level) => atLevel(", 1d6, , 3d6", level))).toEqual(["", "1d6", "1d6", "3d6", "3d6"]));
