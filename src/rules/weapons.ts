import { type Characteristic, characteristicModifier, type Scores } from "./characteristics.js";
import { attackTrack, type CharacterClass, classAttackBonus } from "./classes.js";
import { best, modifier, type Modifier, unlessZero } from "./modifiers.js";
import { type CombatSkill, type SkillLevel, skillModifier } from "./skills.js";

export const TRAITS = [
  "twoHanded",
  "energy",
  "laser",
  "burst",
  "blast",
  "nonLethal",
  "heavy",
  "demolition",
  "shipGun",
  "turret",
] as const;

export interface Weapon {
  skill: CombatSkill;
  traits: ReadonlySet<string>;
  range: { normal: number; max: number };
  hitBonus?: number;
  /** The key of any skill, to attack with in place of `skill`. */
  attackSkill?: string;
}

const UNTRAINED_ATTACK = -2;
export const UNARMED_DAMAGE = "1d2";
export const BURST = { attack: 2, damage: 2, rounds: 3 } as const;

export const isMelee = (weapon: Pick<Weapon, "skill">): boolean => weapon.skill !== "shoot";

export const isThrowable = (weapon: Weapon): boolean =>
  isMelee(weapon) && (weapon.range.normal > 0 || weapon.range.max > 0);

/** What an attacker adds to the d20, to the damage dice and to Shock. */
export interface AttackNumbers {
  attack: Modifier[];
  damage: Modifier[];
  shock: Modifier[];
}

export interface Fighter {
  characterClass: CharacterClass;
  level: number;
  dms: Scores;
  skillLevel(skill: string): SkillLevel;
}

function characteristicsFor(weapon: Weapon): Characteristic[] {
  if (weapon.traits.has("shipGun")) return ["dex", "int"];
  if (!isMelee(weapon)) return ["dex"];
  return weapon.traits.has("twoHanded") ? ["str"] : ["str", "dex"];
}

export function characterNumbers(weapon: Weapon, fighter: Fighter, onFighterHull = false): AttackNumbers {
  const skills =
    onFighterHull && weapon.traits.has("shipGun")
      ? [weapon.attackSkill || "shoot", "pilot"]
      : [weapon.attackSkill || weapon.skill];
  const skill = best(skills.map((key) => skillModifier(key, fighter.skillLevel(key), UNTRAINED_ATTACK)));
  const characteristic = best(characteristicsFor(weapon).map((key) => characteristicModifier(key, fighter.dms)));
  const classBonus = modifier("class", classAttackBonus(attackTrack(fighter.characterClass), fighter.level));
  const punch = weapon.skill === "punch" ? unlessZero("skill.punch", fighter.skillLevel("punch") ?? 0) : [];
  return { attack: [skill, classBonus, characteristic], damage: [characteristic, ...punch], shock: [characteristic] };
}

/** The numbers of an NPC or an unnamed crew, which are stated instead of worked out. */
export function statedNumbers(attack: Modifier, damageBonus = 0): AttackNumbers {
  const damage = unlessZero("damageBonus", damageBonus);
  return { attack: [attack], damage, shock: damage };
}

export const weaponModifiers = ({ traits, hitBonus = 0 }: Weapon): Modifier[] => [
  ...(traits.has("energy") && !traits.has("heavy") ? [modifier("energy", 1)] : []),
  ...unlessZero("hitBonus", hitBonus),
];

/** In metres, for a demolition charge or else a grenade. */
export const usualBlastRadius = ({ traits }: Pick<Weapon, "traits">): number => (traits.has("demolition") ? 10 : 5);

/** A weapon whose damage is 0, such as a smoke grenade, deals none whoever uses it. */
export const isHarmless = (damage: string): boolean => damage.trim() === "0";
