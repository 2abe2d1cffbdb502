import type { Characteristic } from "./characteristics.js";
import { isOneOf } from "./keys.js";
import { modifier, type Modifier } from "./modifiers.js";

// prettier-ignore
export const SKILLS = [
  "administer", "connect", "exert", "fix", "heal", "know", "lead", "notice", "perform", "pilot",
  "program", "punch", "shoot", "sneak", "stab", "survive", "talk", "trade", "work",
] as const;

export const DISCIPLINES = [
  "biopsionics",
  "metapsionics",
  "precognition",
  "telekinesis",
  "telepathy",
  "teleportation",
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const ALL_SKILLS = [...SKILLS, ...DISCIPLINES] as const;

export const COMBAT_SKILLS = ["shoot", "stab", "punch"] as const;
export type CombatSkill = (typeof COMBAT_SKILLS)[number];

/** An NPC's throw that names no skill. No skill of a user's has a capital in its key. */
export const ANY_SKILL = "anySkill";

/** The highest that can be bought. */
export const MAX_SKILL_LEVEL = 4;
/** The highest that can be typed or imported. */
export const HIGHEST_SKILL_LEVEL = 6;

/** A skill's level, or null when untrained. */
export type SkillLevel = number | null;

const USUAL_SKILLS: [Characteristic, readonly string[]][] = [
  ["str", ["exert", "punch", "stab"]],
  ["dex", ["pilot", "shoot", "sneak"]],
  ["con", ["work"]],
  ["int", ["administer", "fix", "heal", "know", "program"]],
  ["wis", ["notice", "survive", ...DISCIPLINES]],
];

export const usualCharacteristic = (skill: string): Characteristic =>
  USUAL_SKILLS.find(([, skills]) => skills.includes(skill))?.[0] ?? "cha";

export const isDiscipline = (skill: string): skill is Discipline => isOneOf(DISCIPLINES, skill);

export const skillModifier = (skill: string, level: SkillLevel, untrained: number): Modifier =>
  level === null ? modifier(`untrained.${skill}`, untrained) : modifier(`skill.${skill}`, level);

const SKILL_GROUPS: Record<string, readonly string[]> = {
  any: SKILLS,
  combat: COMBAT_SKILLS,
  nonCombat: SKILLS.filter((skill) => !isOneOf(COMBAT_SKILLS, skill)),
  discipline: DISCIPLINES,
};

/** What a background or a focus can offer: one skill, a group, or a choice of two. */
export const SKILL_OFFERS = [
  ...ALL_SKILLS,
  "any",
  "combat",
  "nonCombat",
  "discipline",
  "shoot/trade",
  "stab/shoot",
  "punch/stab",
] as const;

export const offeredSkills = (offer: string): readonly string[] => [
  ...new Set(offer.split("/").flatMap((part) => SKILL_GROUPS[part] ?? part)),
];

/** The key of a user's own skill. The same name gives the same key on every character, so one request reaches all. */
export const skillKey = (name: string): string =>
  name
    .slice(0, 100)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
