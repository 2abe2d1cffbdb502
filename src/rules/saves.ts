import { type Characteristic, characteristicModifier, CHARACTERISTICS, type Scores } from "./characteristics.js";
import { isOneOf } from "./keys.js";
import { best, modifier, type Modifier } from "./modifiers.js";

export const SAVES = ["physical", "evasion", "mental"] as const;
export type Save = (typeof SAVES)[number];

/** A save is one of the three, or names a single characteristic. */
export const SAVE_KINDS = [...SAVES, ...CHARACTERISTICS] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export const DEFAULT_SAVE_TARGET = 15;
export const LOWEST_SAVE_TARGET = 1;

const SAVE_CHARACTERISTICS: Record<Save, Characteristic[]> = {
  physical: ["str", "con"],
  evasion: ["dex", "int"],
  mental: ["wis", "cha"],
};

export function saveModifiers(kind: SaveKind, level: number, dms: Scores): Modifier[] {
  const candidates = isOneOf(SAVES, kind) ? SAVE_CHARACTERISTICS[kind] : [kind];
  return [modifier("level", level), best(candidates.map((key) => characteristicModifier(key, dms)))];
}
