import { worldSkillFor, worldSkills } from "../../foundry/skills.js";
import type { ActorRecord } from "../../import/shared/record.js";
import { storedSkills } from "../../import/shared/skills.js";
import { skillKey } from "../../rules/skills.js";

/** A world that lists Driving beside Piloting has no use for the rule that the better of them is our Pilot. */
export function skillsForWorld(record: ActorRecord): object {
  const skills = { ...storedSkills(record) };
  for (const [key, skill] of Object.entries(skills)) {
    const own = skillKey(skill.label ?? key);
    if (own === key || own in skills || !worldSkills().includes(own)) continue;
    const heir = Object.entries(skills).find(
      ([other]) => !worldSkills().includes(other) && worldSkillFor(other) === key,
    );
    Object.assign(skills, { [own]: skill, [key]: heir?.[1] ?? { level: null } });
    if (heir) Reflect.deleteProperty(skills, heir[0]);
  }
  return skills;
}
