import { namesOfSkill, worldSkillFor, worldSkills } from "../../foundry/skills.js";
import type { ActorRecord } from "../../import/shared/record.js";
import { storedSkills } from "../../import/shared/skills.js";
import { isOneOf } from "../../rules/keys.js";
import { ourSkill } from "../../rules/skill-names.js";
import { ALL_SKILLS, skillKey } from "../../rules/skills.js";

const singular = (key: string): string => key.replace(/s$/, "");

/** The skill that this world has added under a name, which may differ in number or go on to a speciality. */
function addedSkillFor(name: string): string | undefined {
  const key = singular(skillKey(name.replace(/\(.*/, "")));
  const added = worldSkills().filter((skill) => !isOneOf(ALL_SKILLS, skill));
  return added.find((skill) => [skill, ...namesOfSkill(skill).map(skillKey)].some((one) => singular(one) === key));
}

/** A world that lists Driving beside Piloting has no use for the rule that the better of them is our Pilot. */
export function skillsForWorld(record: ActorRecord): object {
  const skills = { ...storedSkills(record) };
  for (const [key, skill] of Object.entries(skills)) {
    const name = skill.label ?? key;
    const listed = worldSkills().includes(skillKey(name)) ? skillKey(name) : addedSkillFor(name);
    if (!listed || listed === key || listed in skills || skills[key] !== skill) continue;
    const heir = Object.entries(skills).find(
      ([other]) =>
        other !== key && !worldSkills().includes(other) && !addedSkillFor(other) && worldSkillFor(other) === key,
    );
    // Only a speciality needs a name of its own.
    skills[listed] = skillKey(name) === listed || name.includes("(") ? skill : { level: skill.level };
    if (heir) skills[key] = heir[1];
    Reflect.deleteProperty(skills, heir?.[0] ?? key);
  }
  return skills;
}

/** The keys of the skills that an NPC is printed with. */
export const goodAtForWorld = (names: readonly string[]): string[] => [
  ...new Set(names.map((name) => addedSkillFor(name) ?? ourSkill(name) ?? worldSkillFor(skillKey(name)))),
];
