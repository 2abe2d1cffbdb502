/** What no source states about a weapon, guessed from its name. */

import type { WeaponClass } from "../../rules/damage.js";
import { cleanFormula, withoutLabels } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import type { CombatSkill } from "../../rules/skills.js";
import { guess } from "./guesses.js";
import { type ActorRecord, type Data, type ItemRecord, keep } from "./record.js";
import { placeSkill } from "./skills.js";
import { classify } from "./values.js";

const MELEE = [
  ["punch", /fist|unarmed|knuckle|brawl|kinesis wrap/i],
  [
    "stab",
    /(sword|blade|knife|\b(dagger|cutlass|foil|spear|pike|axe|club|cudgel|baton|staff|bayonet|halberd|mace|claw|bite|teeth|horn|hooves|sting(er)?))s?\b(?! ?(gun|thrower|launcher))/i,
  ],
] as const;

const TRAITS = {
  twoHanded:
    /rifle|carbine|shotgun|musket|bow\b|submachine|smg|launcher|machine ?gun|projector|thunder gun|halberd|\bpike|great/i,
  laser: /laser/i,
  energy: /laser|plasma|thermal|fusion|[pf]gmp|shear|distortion|thunder gun|energy/i,
  blast: /grenade(?! launcher)|demo(lition)? charge|explosive/i,
  demolition: /demo(lition)? charge|breaching/i,
};

const NATURAL = /^(claw|bite|teeth|fang|talon|horn|tusk|hooves|sting(er)?|tentacle|tail)s?$/i;

const HEAVY =
  /heavy machine|\bhmg\b|rocket|missile|cannon(?<!distortion cannon)|anti-?(vehicle|tank)|hydra array|railgun|wheatcutter|mortar|howitzer|[pf]gmp|demo(lition)? charge/i;

/** Damage for a weapon that is only a name. */
const DAMAGE_BY_NAME = [
  ["2d6", /grenade/i],
  ["3d4", /shotgun/i],
  ["1d10", /rifle|carbine|musket/i],
  ["1d8", /revolver|submachine|smg|sword|cutlass/i],
  ["1d6", /pistol|bow\b|blade|spear|axe|foil|cudgel|club/i],
  ["1d4", /knife|dagger|baton/i],
  ["3d6", /machine ?gun|\bhmg\b|launcher|cannon|railgun|mortar|[pf]gmp|anti-?(vehicle|tank)/i],
] as const;

/** The entry of ours that is most like a weapon, by the first pattern that its name fits. */
const NEAREST_ENTRIES = [
  ["smoke-grenade", /smoke grenade/i],
  ["rocket-launcher", /launcher/i],
  ["grenade", /grenade/i],
  ["laser-pistol", /laser pistol/i],
  ["laser-rifle", /laser (rifle|carbine)/i],
  ["combat-rifle", /(assault|combat|auto\w*) rifle/i],
  ["submachine-gun", /submachine|\bsmg/i],
  ["heavy-machine-gun", /machine ?gun|\bhmg/i],
  ["shotgun", /shotgun/i],
  ["rifle", /rifle|carbine/i],
  ["revolver", /revolver/i],
  ["semi-auto-pistol", /pistol/i],
  ["primitive-bow", /bow\b/i],
  ["knife", /knife|dagger|bayonet/i],
  ["sword", /sword|cutlass|blade|foil|sab(re|er)/i],
  ["hatchet", /axe\b/i],
  ["spear", /spear|\bpike/i],
  ["mace", /club|cudgel|baton|mace|staff/i],
] as const;

export const nearestEntry = (name: string): string | undefined => classify(name, NEAREST_ENTRIES);

export const soundsLikeWeapon = (name: string): boolean =>
  classify(name, DAMAGE_BY_NAME) !== undefined && !/ammo|rounds|magazine|clip|pack|shells/i.test(name);

export const skillByName = (name: string): CombatSkill => classify(name, MELEE) ?? "shoot";

/** Claws and fists count too, which are nobody's belongings. */
export const namesWeapon = (name: string): boolean => soundsLikeWeapon(name) || skillByName(name) !== "shoot";

/** A formula that is safe to roll, or null. Another system's `@` references mean nothing here. */
export function safeFormula(text: string): string | null {
  try {
    return text.includes("@") ? null : cleanFormula(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

interface WeaponFacts {
  name: string;
  damage: string;
  skill?: CombatSkill | undefined;
  /** The name of the skill on its owner's sheet that the source links it to. */
  linkedSkill?: string | undefined;
  traits?: (string | false)[];
  /** What the source says of how it is mounted, besides its name. */
  mounting?: string;
  /** Given only where the source settles it. */
  weaponClass?: WeaponClass | undefined;
  toHit?: ItemRecord["toHit"] | undefined;
  system?: Data;
  description?: string;
}

const isTurret = ({ type }: ActorRecord, text: string): boolean =>
  (type === "vehicle" || type === "starship") && /turret/i.test(text);

/** Blank stands for the usual skill, and still says that the source has settled it. */
function linkSkill(record: ActorRecord, { system }: ItemRecord, name: string): void {
  const key = placeSkill(record, name);
  system.attackSkill = key === system.skill ? "" : key;
}

export function addWeapon(
  record: ActorRecord,
  {
    name,
    damage,
    skill: stated,
    linkedSkill,
    traits = [],
    mounting = "",
    weaponClass,
    toHit,
    system,
    description = "",
  }: WeaponFacts,
): void {
  const named = Object.entries(TRAITS)
    .filter(([, pattern]) => pattern.test(name.slice(0, 200)))
    .map(([trait]) => trait);
  const mount = [weaponClass === "shipGun" && "shipGun", isTurret(record, `${name} ${mounting}`) && "turret"];
  const all = [...new Set([...named, ...traits, ...mount])].filter(Boolean);
  const formula = safeFormula(damage);
  const skill = stated ?? skillByName(name);
  const weapon: ItemRecord = {
    name,
    nameKey: "attack",
    type: "weapon",
    description,
    ...(toHit !== undefined && { toHit }),
    system: { ...system, skill, traits: all, damage: formula, ...(NATURAL.test(name) && { natural: true }) },
  };
  record.items.push(weapon);
  if (linkedSkill && record.type === "character") linkSkill(record, weapon, linkedSkill);
  if (!formula) {
    guess(record, "damage", classify(name, DAMAGE_BY_NAME) ?? "1d6", weapon);
    keep(record, name, damage);
  }
  if (formula && withoutLabels(damage) !== damage) keep(record, name, damage);
  if (!stated) guess(record, "skill", skill, weapon);
  if (weaponClass || skill !== "shoot") return;
  const heavy = all.includes("demolition") || Number(system?.tl ?? 3) >= 4 ? "heavyTl4" : "heavyTl3";
  guess(record, "weaponClass", HEAVY.test(name.slice(0, 200)) ? heavy : "smallArms", weapon);
}
