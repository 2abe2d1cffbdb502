/** The skills that some actors can be asked for: the world's, and their own. */

import { bySkillName, isHiddenSkill, skillName, worldSkills } from "../foundry/skills.js";
import { isOneOf } from "../rules/keys.js";
import { ALL_SKILLS, skillKey } from "../rules/skills.js";
import { type AnyActor, isCharacter } from "./lookup.js";

const entriesOf = (actors: readonly AnyActor[]) =>
  actors.filter(isCharacter).flatMap(({ system }) => Object.entries(system.skills));

/** The actors' own names for skills. Each is under the key that it is asked for by, which for one of ours is the name's. */
export const ownSkills = (actors: readonly AnyActor[]): Record<string, string> =>
  Object.fromEntries(
    entriesOf(actors).flatMap(([key, { label, level }]) => {
      if (isOneOf(ALL_SKILLS, key)) return label ? [[skillKey(label), label]] : [];
      return label || level !== null ? [[key, skillName(key, label)]] : [];
    }),
  );

/** Names by key and in order, for a sheet or a list to pick from. A skill that one of them has is never hidden. */
export function skillsOf(actors: readonly AnyActor[]): Map<string, string> {
  const had = entriesOf(actors).filter(([, { level, label }]) => level !== null || label !== "");
  const labels = new Map(
    had.map(([key, { label }]) => [key, actors.length > 1 && isOneOf(ALL_SKILLS, key) ? "" : label]),
  );
  const taken = new Set([...labels].map(([key, label]) => skillName(key, label)));
  const isListed = (key: string) => labels.has(key) || !(isHiddenSkill(key) || taken.has(skillName(key)));
  const keys = new Set([...worldSkills().filter(isListed), ...labels.keys()]);
  const nameOf = (key: string) => skillName(key, labels.get(key));
  return new Map([...keys].sort((a, b) => bySkillName(a, b, nameOf)).map((key) => [key, nameOf(key)]));
}
