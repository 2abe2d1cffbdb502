/** All that a forecast knows of a fight. It is plain data, and formulas have no `@` left in them. */

import type { MoraleReaction } from "../bands.js";
import type { WeaponClass } from "../damage.js";
import type { Defence } from "../hits.js";
import type { Situation } from "../situation.js";
import type { Weapon } from "../weapons.js";

/** A weapon, with its user's numbers. */
export interface Arm {
  weapon: Weapon & { weaponClass: WeaponClass; ap: number };
  bonus: number;
  damage: string;
  /** What a focus deals on a miss, or "0". */
  graze: string;
  shock: { amount: number; ac: number };
  steadyAim: boolean;
  burst: boolean;
  /** The attacks that it can make now. */
  loaded: number;
  /** The attacks that a turn spent reloading gives it. */
  reloads: number;
  /** Bare hands and grenades are for when nothing else will do. */
  lastResort: boolean;
  /** A burst that its user fires only when attacking impetuously. */
  rash?: boolean;
}

export interface Combatant {
  hp: string;
  defence: Defence;
  initiative: string;
  isCharacter: boolean;
  /** Metres a turn. */
  speed: number;
  /** For each attack of a turn, the weapons that it may be made with. */
  attacks: Arm[][];
  evasion: number;
  /** Null for someone who never checks morale. */
  morale: number | null;
  /** The band that they are marked with. */
  band?: MoraleReaction | null;
  /** A warrior who has the ability to spend. */
  warrior: boolean;
  /** Armed for melee, so that enemies next to them are engaged. */
  engages: boolean;
  surprised: boolean;
}

/** How things stand at the start, for one attacker and one target. */
export type Footing = Pick<Required<Situation>, "adjacent" | "cover" | "unseen" | "particulates"> & {
  distance: number;
};

export interface Side {
  members: Combatant[];
  /** By member, and then by member of the other side. */
  footings: Footing[][];
}

export interface Setup {
  party: Side;
  foes: Side;
  /** The foes check morale. */
  morale: boolean;
  naturals: boolean;
  saveTarget: number;
}
