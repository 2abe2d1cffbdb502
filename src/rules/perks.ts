import { modifier, type Modifier } from "./modifiers.js";
import type { SkillLevel } from "./skills.js";

/** Everything that a focus or a technique can automate. */
export const PERK_KINDS = [
  "hpPerLevel",
  "baseAc",
  "fixedAc",
  "ac",
  "attack",
  "damage",
  "missDamage",
  "shock",
  "shockAnyAc",
  "shockImmune",
  "steadyAim",
  "unarmedDice",
  "unarmedShock",
  "skillBonus",
  "skillDice",
  "saves",
  "initiative",
  "initiativeDice",
  "effort",
  "wildTalent",
  "executionImmune",
  "executionPointBlank",
  "executionSave",
  "executionDouble",
] as const;
type PerkKind = (typeof PERK_KINDS)[number];

export const PERK_GROWTHS = ["none", "level", "halfLevel", "skill"] as const;

export interface Perk {
  /** The level of the focus, or of the technique's discipline, from which it applies. */
  level: number;
  kind: PerkKind;
  value: number;
  /** What is added to the value. */
  plus: (typeof PERK_GROWTHS)[number];
  /** Limits it to rolls with one skill: a key, `own` for the focus's skill or the discipline, `melee`, or `all`. */
  skill: string;
  dice: string;
}

/** A perk in force, with its number worked out and the name of what grants it. */
export interface ActivePerk extends Pick<Perk, "kind" | "value" | "skill" | "dice"> {
  label: string;
}

export interface PerkSource {
  name: string;
  level: number;
  ownSkill: string;
  perks: readonly Perk[];
}

const isOneSkill = (scope: string): boolean => scope !== "all" && scope !== "melee";

export function activePerks(
  source: PerkSource,
  characterLevel: number,
  skillLevel: (skill: string) => SkillLevel,
): ActivePerk[] {
  return source.perks
    .filter(({ level }) => level <= source.level)
    .map(({ kind, value, plus, dice, skill: scope }) => {
      const skill = scope === "own" ? source.ownSkill : scope;
      const growth = {
        none: 0,
        level: characterLevel,
        halfLevel: Math.ceil(characterLevel / 2),
        skill: (isOneSkill(skill) ? skillLevel(skill) : null) ?? skillLevel(source.ownSkill) ?? 0,
      };
      return { kind, skill, dice, label: source.name, value: value + growth[plus] };
    });
}

const covers = (scope: string, skill: string): boolean =>
  scope === "all" || scope === skill || (scope === "melee" && (skill === "stab" || skill === "punch"));

/** Those that apply to a roll with any of some skills. */
export const perksFor = (perks: readonly ActivePerk[], skills: readonly string[]): ActivePerk[] =>
  perks.filter((perk) => skills.some((skill) => covers(perk.skill, skill)));

export const perksOf = (perks: readonly ActivePerk[], kind: PerkKind, skill?: string): ActivePerk[] =>
  (skill === undefined ? perks : perksFor(perks, [skill])).filter((perk) => perk.kind === kind);

export const perkModifiers = (perks: readonly ActivePerk[], kind: PerkKind, skill?: string): Modifier[] =>
  perksOf(perks, kind, skill)
    .filter(({ value }) => value !== 0)
    .map(({ value, label }) => modifier("named", value, label));

/** Picks from a comma-separated list that has one entry for each level from 0. A blank entry repeats the one before. */
export function atLevel(list: string, level: number): string {
  const entries = list.split(",", level + 1).map((entry) => entry.trim());
  return entries.findLast((entry) => entry !== "") ?? "";
}
