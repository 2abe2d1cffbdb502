/** What other 2d6 games call their skills. */

import { isOneOf } from "./keys.js";
import { ALL_SKILLS, skillKey } from "./skills.js";

/** The names that have a twin among our skills. Punch comes before Stab, whose names start some of its own. */
export const TWINS = Object.entries({
  shoot:
    "gun combat, slug, slug pistol, slug rifle, energy pistol, energy rifle, energy weapon, energy weapons, shotgun, rifle, pistol, archery",
  punch: "natural weapons, unarmed, unarmed combat, brawl, brawling, melee unarmed, melee combat unarmed",
  stab: "melee, melee combat, blade, blade combat, slashing, slashing weapons, piercing, piercing weapons, bludgeoning, bludgeoning weapons",
  pilot:
    "pilot, piloting, drive, driving, flyer, aircraft, grav vehicle, grav vehicles, wheeled, wheeled vehicle, tracked, tracked vehicle",
  heal: "medic, medical, medicine",
  fix: "mechanic, mechanics, repair, engineer, engineering, electronics",
  program: "computer, computers",
  exert: "athletics",
  administer: "admin, administration",
  notice: "recon",
  sneak: "stealth",
  survive: "survival",
  lead: "leader, leadership",
  trade: "broker",
  connect: "streetwise, carouse, carousing",
  talk: "liaison, persuade, persuasion, diplomat, diplomacy",
  know: "science, sciences",
}).flatMap(([skill, names]) => names.split(", ").map((name) => ({ skill, name, key: skillKey(name) })));

export const twinOf = (key: string): string | undefined => TWINS.find((twin) => twin.key === key)?.skill;

/** Our skill for a name on someone's sheet, which may go on to a speciality, as "Gun Combat (Slug)" does. */
export function ourSkill(name: string): string | undefined {
  const key = skillKey(name);
  return isOneOf(ALL_SKILLS, key) ? key : TWINS.find((twin) => key.startsWith(twin.key))?.skill;
}

export const gunSpecialities = (traits: ReadonlySet<string>): string[] =>
  traits.has("shipGun") ? ["gunnery", "gunner"] : traits.has("heavy") ? ["heavyweapons"] : [];

export const STATION_SPECIALITIES = {
  captain: [],
  engineer: ["engineering"],
  sensors: ["sensors", "electronicssensors"],
} as const;

/** Books spell it in several ways. */
export const isJackOfTrades = (key: string): boolean => /^jackof?(all)?trades$/.test(key);

/** Each level of Jack o' Trades takes 1 off the untrained penalty, down to 0. */
export const jackOfTradesDm = (untrained: number, level: number): number => Math.max(0, Math.min(level, -untrained));

/** The keys of the Cepheus preset's skills. Those that are ours are only renamed. */
// prettier-ignore
export const CEPHEUS_SKILLS = [
  "administer", "aircraft", "animals", "exert", "carousing", "program", "deception", "demolitions", "driving",
  "engineering", "gravvehicles", "shoot", "gunnery", "heavyweapons", "investigation", "jackotrades", "lead", "talk",
  "heal", "stab", "pilot", "notice", "fix", "know", "sneak", "steward", "connect", "survive", "tactics", "watercraft",
  "zerog",
] as const;

export const CEPHEUS_UNTRAINED = -3;
