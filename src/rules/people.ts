import { modifier, type Modifier } from "./modifiers.js";

export const UNARMOURED_AC = 10;
export const INITIATIVE_DIE = 8;
export const ROUNDS_TO_DIE = 6;
export const FIRST_AID = { dice: "1d6", strain: 1 } as const;
export const SURGERY_TARGET = 10;

/** The best of what is worn, then the best shield: its own base, or +1 where the armour is already as good. */
export function armourModifiers(base: Modifier, worn: readonly Modifier[], shields: readonly Modifier[]): Modifier[] {
  const armour = worn.reduce((leader, next) => (next.value > leader.value ? next : leader), base);
  const [shield] = shields.toSorted((a, b) => b.value - a.value);
  if (!shield) return [armour];
  return shield.value > armour.value ? [shield] : [armour, modifier(shield.key, 1, shield.label)];
}

export const CONDITIONS = ["dead", "dying", "unconscious", "wrecked", "crippled"] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Vitals {
  kind: "character" | "npc" | "vehicle" | "starship";
  hp: number;
  knockedOut?: boolean;
  frail?: boolean;
  roundsDown?: number;
}

/** The condition that follows from hit points. */
export function conditionOf({ kind, hp, knockedOut, frail, roundsDown = 0 }: Vitals): Condition | null {
  if (hp > 0) return null;
  if (kind === "vehicle") return "wrecked";
  if (kind === "starship") return "crippled";
  if (knockedOut) return "unconscious";
  return kind === "npc" || frail || roundsDown >= ROUNDS_TO_DIE ? "dead" : "dying";
}

export const STABILISE_TARGETS = { traumaPatch: 6, medkit: 8, none: 10 } as const;
export type MedicalAid = keyof typeof STABILISE_TARGETS;

export const stabiliseTarget = (aid: MedicalAid, roundsDown: number): number => STABILISE_TARGETS[aid] + roundsDown;

export const slotsFor = (encumbrance: number, quantity: number, bundled: boolean): number =>
  encumbrance * (bundled ? Math.ceil(quantity / 3) : quantity);

export const FULL_SPEED = 10;
const SPEEDS = [FULL_SPEED, 7, 5];

export interface Load {
  readied: { value: number; max: number };
  stowed: { value: number; max: number };
  speed: number;
}

export function loadOf(strength: number, readied: number, stowed: number): Load {
  const readiedMax = Math.floor(strength / 2);
  const stage = Math.max(0, Math.ceil((readied - readiedMax) / 2), Math.ceil((stowed - strength) / 4));
  return {
    readied: { value: readied, max: readiedMax },
    stowed: { value: stowed, max: strength },
    speed: SPEEDS[stage] ?? 0,
  };
}

export interface Contender {
  initiative: number | null;
  isCharacter: boolean;
}

/** Sorts by initiative, highest first and unrolled last. Player characters win ties. */
export function compareInitiative(a: Contender, b: Contender): number {
  if (a.initiative === b.initiative) return Number(b.isCharacter) - Number(a.isCharacter);
  return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
}

export const NPC_HIT_DIE = 8;

/** Usable numbers for an NPC of whom only the hit dice are known. */
export function npcNumbers(hitDice: number): { hp: number; attackBonus: number; skillDm: number; saveBonus: number } {
  return {
    hp: Math.max(1, Math.floor((hitDice * (NPC_HIT_DIE + 1)) / 2)),
    attackBonus: Math.min(hitDice, 20),
    skillDm: Math.min(5, 1 + Math.floor(hitDice / 3)),
    saveBonus: Math.floor(hitDice / 2),
  };
}
