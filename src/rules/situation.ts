import { CHASE_MODIFIERS } from "./chase.js";
import { isOneOf } from "./keys.js";
import { modifier, type Modifier, unlessZero } from "./modifiers.js";
import { BURST, isMelee, isThrowable, type Weapon } from "./weapons.js";

export const COVERS = ["none", "typical", "perfect"] as const;
export type Cover = (typeof COVERS)[number];

const CHASE_OBSTACLES = ["noAdvantage", "notThrown", "triedToLeave"] as const;
export const CHASE_STANDINGS = ["clear", "close", "turret", ...CHASE_OBSTACLES] as const;

export interface Situation {
  /** In metres, or null when nobody has measured. */
  distance: number | null;
  adjacent: boolean;
  /** Null leaves it to the distance. */
  longRange: boolean | null;
  thrown: boolean;
  targetProne: boolean;
  attackerProne: boolean;
  cover: Cover;
  /** The cover is what the scene's walls give. */
  behindWall?: boolean;
  /** Walls hide the whole target. */
  outOfSight?: boolean;
  /** The attacker is blind, or the target invisible. */
  unseen?: boolean;
  /** What a chase allows the attack. Blank outside one. */
  chase?: (typeof CHASE_STANDINGS)[number] | "";
  engaged: boolean;
  particulates: boolean;
  burst: boolean;
  internal: boolean;
  /** The target's shield has already stopped a Shock this round. */
  shieldSpent: boolean;
  modifier: number;
}

export const PLAIN_SITUATION: Readonly<Required<Situation>> = {
  distance: null,
  adjacent: false,
  longRange: null,
  thrown: false,
  targetProne: false,
  attackerProne: false,
  cover: "none",
  behindWall: false,
  outOfSight: false,
  unseen: false,
  chase: "",
  engaged: false,
  particulates: false,
  burst: false,
  internal: false,
  shieldSpent: false,
  modifier: 0,
};

export const SITUATION_MODIFIERS = {
  longRange: -2,
  targetProne: 2,
  attackerProne: -4,
  engaged: -4,
  particulates: -4,
  unseen: -4,
  cover: { none: 0, typical: -2, perfect: -4 },
} as const;

/** Metres within which two people are adjacent when there is no grid to say so. */
export const REACH = 2;

/** Lays what the user said over what the map shows, and fills in what follows from the two. */
export function combineSituation(
  weapon: Weapon,
  map: Partial<Situation>,
  overrides: Partial<Situation> = {},
): Required<Situation> {
  const situation = { ...PLAIN_SITUATION, ...map, ...overrides };
  const statedNear = typeof overrides.distance === "number" ? overrides.distance <= REACH : undefined;
  const adjacent = overrides.adjacent ?? statedNear ?? map.adjacent ?? (isMelee(weapon) && !situation.thrown);
  const thrown = isThrowable(weapon) && (overrides.thrown ?? (!adjacent && situation.distance !== null));
  const corrected = situation.cover !== map.cover && { behindWall: false, outOfSight: false };
  return { ...situation, adjacent, thrown, ...corrected };
}

export const isShot = (weapon: Weapon, situation: Situation): boolean => !isMelee(weapon) || situation.thrown;

const inParticulates = (weapon: Weapon, situation: Situation): boolean =>
  situation.particulates && weapon.traits.has("laser");

/** A range of 0 was never filled in, and limits nothing. */
function rangesOf(weapon: Weapon, situation: Situation): { normal: number; max: number } {
  const { normal, max } = weapon.range;
  const scaled = (range: number) => {
    if (range === 0) return Infinity;
    return inParticulates(weapon, situation) ? Math.floor(range / 2) : range;
  };
  return { normal: scaled(normal || max), max: scaled(Math.max(normal, max)) };
}

export const isLongRange = (weapon: Weapon, situation: Situation): boolean =>
  isShot(weapon, situation) && (situation.longRange ?? (situation.distance ?? 0) > rangesOf(weapon, situation).normal);

export function situationModifiers(weapon: Weapon, situation: Situation): Modifier[] {
  const shot = isShot(weapon, situation);
  const helpless = situation.adjacent && situation.targetProne;
  const when = (applies: boolean, key: Exclude<keyof typeof SITUATION_MODIFIERS, "cover">) =>
    applies ? [modifier(key, SITUATION_MODIFIERS[key])] : [];
  return [
    ...(situation.burst ? [modifier("burst", BURST.attack)] : []),
    ...Object.entries(CHASE_MODIFIERS).flatMap(([key, value]) =>
      key === situation.chase ? [modifier(`chase.${key}`, value)] : [],
    ),
    ...when(isLongRange(weapon, situation), "longRange"),
    ...when(helpless, "targetProne"),
    ...when(!shot && situation.attackerProne, "attackerProne"),
    ...when(situation.unseen === true, "unseen"),
    ...(helpless || situation.unseen
      ? []
      : unlessZero(`cover.${situation.cover}`, SITUATION_MODIFIERS.cover[situation.cover])),
    ...when(shot && situation.engaged, "engaged"),
    ...when(inParticulates(weapon, situation), "particulates"),
    ...unlessZero("dm", situation.modifier),
  ];
}

/** Someone with a steady aim takes no penalty for being engaged. */
export const aimModifiers = (weapon: Weapon, situation: Situation, steadyAim: boolean): Modifier[] =>
  situationModifiers(weapon, situation).filter(({ key }) => !(steadyAim && key === "engaged"));

export const OBSTACLES = ["outOfReach", "outOfRange", "engagedTwoHanded", ...CHASE_OBSTACLES] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Why the rules forbid this attack, if they do. */
export function obstacleTo(weapon: Weapon, situation: Situation): Obstacle | null {
  if (isOneOf(CHASE_OBSTACLES, situation.chase)) return situation.chase;
  if (!isShot(weapon, situation)) return situation.adjacent || situation.distance === null ? null : "outOfReach";
  if ((situation.distance ?? 0) > rangesOf(weapon, situation).max) return "outOfRange";
  return situation.engaged && weapon.traits.has("twoHanded") ? "engagedTwoHanded" : null;
}
