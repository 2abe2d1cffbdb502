/** Which of a character's skills suits a weapon, going by their names. */

import { isOneOf } from "../../rules/keys.js";
import { ourSkill } from "../../rules/skill-names.js";
import { skillKey } from "../../rules/skills.js";
import type { ActorRecord, ItemRecord } from "./record.js";
import { storedSkills } from "./skills.js";
import { traitsOf } from "./values.js";

/** How a skill's name narrows it to a kind of weapon. */
const KINDS_OF_SKILL = Object.entries({
  heavy: /heavy ?weapon/i,
  energy: /energy|laser/i,
  slug: /slug/i,
  bow: /archery|bow/i,
  shotgun: /shotgun/i,
  pistol: /pistol/i,
  rifle: /rifle/i,
  blade: /blade/i,
  slashing: /slashing/i,
  piercing: /piercing/i,
  bludgeon: /bludgeon/i,
});

const KINDS_OF_WEAPON = [
  [["bow"], /bow\b/i],
  [["shotgun"], /shotgun/i],
  [["pistol"], /pistol|revolver/i],
  [["rifle"], /rifle|carbine|musket|submachine|smg/i],
  [["blade", "piercing"], /dagger|knife|foil|bayonet/i],
  [["blade", "slashing"], /sword|blade|cutlass/i],
  [["slashing"], /axe\b|halberd/i],
  [["piercing"], /spear|\bpike/i],
  [["bludgeon"], /club|cudgel|mace|staff|baton/i],
] as const;

function kindsOf({ name, system }: ItemRecord): string[] {
  const traits = traitsOf(system);
  if (traits.includes("heavy")) return ["heavy"];
  const named = KINDS_OF_WEAPON.find(([, pattern]) => pattern.test(name))?.[0] ?? [];
  if (system.skill !== "shoot" || isOneOf(named, "bow") || traits.includes("blast")) return [...named];
  return [...named, traits.includes("energy") ? "energy" : "slug"];
}

interface Candidate {
  key: string;
  nameKey: string;
  /** Our skill that it stands in for. */
  twin: string | undefined;
  kinds: string[];
}

/** Her trained skills, with the highest first. */
const candidatesOf = (record: ActorRecord): Candidate[] =>
  Object.entries(storedSkills(record))
    .filter(([, { level }]) => level !== null)
    .map(([key, { label = key }]) => {
      const kinds = KINDS_OF_SKILL.filter(([, pattern]) => pattern.test(label)).map(([kind]) => kind);
      return { key, nameKey: skillKey(label), twin: kinds.includes("heavy") ? "shoot" : ourSkill(label), kinds };
    });

/** Best is a skill that is named after the weapon, and then the narrowest one that covers it. Blank is the usual one. */
function bestFit(candidates: readonly Candidate[], weapon: ItemRecord): string {
  const weaponKey = skillKey(weapon.name);
  const kinds = kindsOf(weapon);
  const usual = weapon.system.skill;
  const covering = candidates
    .filter((skill) => skill.twin === usual && skill.kinds.every((kind) => kinds.includes(kind)))
    .toSorted((a, b) => b.kinds.length - a.kinds.length);
  const { key = "" } = candidates.find(({ nameKey }) => nameKey === weaponKey) ?? covering[0] ?? {};
  return key === usual ? "" : key;
}

/** Each weapon of a character, with the key of the skill that suits it. */
export function fittingSkills(record: ActorRecord): [weapon: ItemRecord, skill: string][] {
  const candidates = candidatesOf(record);
  return record.items.filter(({ type }) => type === "weapon").map((weapon) => [weapon, bestFit(candidates, weapon)]);
}
