import { isOneOf } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { ALL_SKILLS, MAX_SKILL_LEVEL, skillKey } from "../../rules/skills.js";
import { type ActorRecord, keep } from "./record.js";
import { classify } from "./values.js";

/** The skills of Cepheus games that have a twin here. */
const TWINS = [
  ["shoot", /^(gun combat|slug|energy (pistol|rifle|weapon)|shotgun|rifle|pistol|archery)/i],
  ["punch", /^(natural weapons|unarmed|brawl)|\(unarmed\)/i],
  ["stab", /^(melee|blade|slashing|piercing|bludgeoning)/i],
  ["pilot", /^(pilot|driv|flyer|aircraft|grav vehicle|wheeled|tracked)/i],
  ["heal", /^medic/i],
  ["fix", /^(mechanic|repair|engineer|electronics)/i],
  ["program", /^computer/i],
  ["exert", /^athletics/i],
  ["administer", /^admin/i],
  ["notice", /^recon/i],
  ["sneak", /^stealth/i],
  ["survive", /^survival/i],
  ["lead", /^leader/i],
  ["trade", /^broker/i],
  ["connect", /^(streetwise|carous)/i],
  ["talk", /^(liaison|persua|diploma)/i],
  ["know", /^science/i],
] as const;

export const ourSkill = (name: string): string | undefined =>
  isOneOf(ALL_SKILLS, skillKey(name)) ? skillKey(name) : classify(name, TWINS);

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
