import { clamp } from "../../rules/modifiers.js";
import { ourSkill } from "../../rules/skill-names.js";
import { MAX_SKILL_LEVEL, skillKey } from "../../rules/skills.js";
import { type ActorRecord, keep } from "./record.js";

/** The best of several twins takes our skill. The rest, and any without a twin, become the character's own. */
export function setSkills(record: ActorRecord, given: readonly { name: string; level: number }[]): void {
  const skills = new Map<string, object>();
  for (const { name, level } of given.filter((skill) => skill.level >= 0).toSorted((a, b) => b.level - a.level)) {
    const twin = ourSkill(name);
    const key = twin && !skills.has(twin) ? twin : skillKey(name);
    const placed = key !== "" && !skills.has(key) && !(key in Object.prototype);
    if (placed)
      skills.set(key, { level: clamp(level, 0, MAX_SKILL_LEVEL), ...(key !== twin && { label: name.slice(0, 100) }) });
    // A twin has no room for a speciality, as in "Gun Combat (Slug)".
    const saysMore = key === twin && !/^\p{L}+(?: (?:combat|weapons?|vehicles?))?$/iu.test(name);
    if (!placed || saysMore || level > MAX_SKILL_LEVEL) keep(record, name, `${level}`);
  }
  record.system.skills = Object.fromEntries(skills);
}

/** A trained skill that the source system may not have come with, so that what is written on it is its owner's. */
export const isOwnSkill = (name: string, level: number): boolean => level >= 0 && !ourSkill(name);
