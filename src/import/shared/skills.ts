import { isJackOfTrades, ourSkill } from "../../rules/skill-names.js";
import { HIGHEST_SKILL_LEVEL, skillKey, type SkillLevel } from "../../rules/skills.js";
import { type ActorRecord, keep } from "./record.js";

/** A skill on the old sheet. One that is untrained has a level below 0. */
export interface SourceSkill {
  name: string;
  level: number;
}

/** A label is the character's own name for a skill. */
type StoredSkills = Record<string, { level: SkillLevel; label?: string }>;

const MAX_LABEL = 100;
const JACK_OF_TRADES = "jackotrades";
const JACK_IN_SHORT = /^(jackof?t|jof?a?t)$/;

/** The key that a name has first call on. Jack o' Trades gets the Cepheus preset's, however it is spelt. */
function twinFor(name: string): string | undefined {
  const key = skillKey(name);
  return isJackOfTrades(key) || JACK_IN_SHORT.test(key) ? JACK_OF_TRADES : ourSkill(name);
}

const isStorable = (key: string): boolean => key !== "" && !(key in Object.prototype);

/** Our own name for a skill needs no label, and so follows the world's. */
const labelFor = (name: string): { label?: string } =>
  ourSkill(name) === skillKey(name) ? {} : { label: name.slice(0, MAX_LABEL) };

/**
 * The best of several twins takes our skill, and the rest become the character's own. Each keeps its name. A name that
 * is our skill's own is never displaced, because whatever asks for that skill would still find it by name.
 */
export function setSkills(record: ActorRecord, given: readonly SourceSkill[]): void {
  const trained = given.filter(({ level }) => level >= 0).toSorted((a, b) => b.level - a.level);
  const unplaced = new Set(trained.map(({ name }) => skillKey(name)).filter(isStorable));
  const skills: StoredSkills = {};
  for (const { name, level } of trained) {
    const own = skillKey(name);
    const twin = twinFor(name);
    const key = twin && !(twin in skills) && !unplaced.has(twin) ? twin : own;
    const isNew = unplaced.delete(own);
    if (isNew) skills[key] = { level: Math.min(level, HIGHEST_SKILL_LEVEL), ...labelFor(name) };
    if (!isNew || level > HIGHEST_SKILL_LEVEL) keep(record, name, `${level}`);
  }
  record.system.skills = skills;
}

export const storedSkills = ({ system }: ActorRecord): StoredSkills => (system.skills ?? {}) as StoredSkills;

/** The key of a skill on the old sheet. One that is untrained is added now, so that a weapon's card can name it. */
export function placeSkill(record: ActorRecord, name: string): string {
  const skills = storedSkills(record);
  const own = skillKey(name);
  const twin = twinFor(name);
  const stored = Object.keys(skills).find((key) => skillKey(skills[key]?.label ?? key) === own);
  if (stored || !isStorable(own)) return stored ?? "";
  const key = twin && !(twin in skills) ? twin : own;
  if (!(key in skills) && own !== twin) skills[key] = { level: null, ...labelFor(name) };
  return key;
}

/** A trained skill that the source system may not have come with, so that what is written on it is its owner's. */
export const isOwnSkill = (name: string, level: number): boolean => level >= 0 && !ourSkill(name);
