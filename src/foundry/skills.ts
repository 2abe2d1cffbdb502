/** The world's one list of skills: ours, as its GM has renamed or hidden them, and those that the GM has added. */

import type { Character } from "../data/lookup.js";
import { isOneOf } from "../rules/keys.js";
import { twinOf } from "../rules/skill-names.js";
import { ALL_SKILLS, ANY_SKILL, isDiscipline, skillKey } from "../rules/skills.js";
import { setting, type SkillEntry } from "./settings.js";
import { t } from "./text/i18n.js";

export function skillEntry(key: string, entries = setting("skills")): SkillEntry {
  return { label: "", aliases: [], hidden: false, ...(Object.hasOwn(entries, key) && entries[key]) };
}

/** Hidden ones too. */
export const worldSkills = (): string[] => [...new Set([...ALL_SKILLS, ...Object.keys(setting("skills"))])];

export const isHiddenSkill = (key: string): boolean => skillEntry(key).hidden;

/** Blank for a skill that is not ours. */
export const stockSkillName = (key: string): string =>
  isOneOf([...ALL_SKILLS, ANY_SKILL], key) ? t(`Skill.${key}`) : "";

/** `label` is a character's own name for it. */
export const skillName = (key: string, label = ""): string =>
  label || skillEntry(key).label || stockSkillName(key) || key;

/** A skill that has been renamed still answers to its old name, so that links and macros go on working. */
export function namesOfSkill(key: string): string[] {
  const { label, aliases } = skillEntry(key);
  return [label, ...aliases, stockSkillName(key)].filter(Boolean);
}

/** The skill that a key stands for in this world: one by that name, or else its twin. */
export function worldSkillFor(key: string): string {
  const skills = worldSkills();
  if (skills.includes(key) || key === ANY_SKILL) return key;
  return skills.find((skill) => namesOfSkill(skill).some((name) => skillKey(name) === key)) ?? twinOf(key) ?? key;
}

/** The order of every list of skills: by name, with the disciplines last. */
export const bySkillName = (a: string, b: string, nameOf: (key: string) => string = skillName): number =>
  Number(isDiscipline(a)) - Number(isDiscipline(b)) || nameOf(a).localeCompare(nameOf(b), game.i18n.lang);

const MOST_NAMED = 3;

/** The keys of the skills that someone is known for, best first. */
export const bestSkills = ({ system }: Character): string[] =>
  Object.entries(system.skills)
    .flatMap(([key, { level }]) => (level === null ? [] : { key, level }))
    .sort((a, b) => b.level - a.level)
    .slice(0, MOST_NAMED)
    .map(({ key }) => key);
