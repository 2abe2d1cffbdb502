import { modifier, type Modifier } from "./modifiers.js";

export const CHARACTERISTICS = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Scores = Record<Characteristic, number>;

export const SCALES = ["2d6", "3d6"] as const;
export type Scale = (typeof SCALES)[number];

export const MAX_SCORE = 33;

export const SCALE_LIMITS = {
  "2d6": { dice: 2, highest: 15, swap: 9, array: [9, 8, 7, 7, 6, 5] },
  "3d6": { dice: 3, highest: 18, swap: 14, array: [14, 12, 11, 10, 9, 7] },
} as const;

export function characteristicDm(score: number, scale: Scale = "2d6"): number {
  if (scale === "2d6") return Math.floor(score / 3) - 2;
  return [4, 8, 14, 18].filter((threshold) => score >= threshold).length - 2;
}

export const characteristicModifier = (key: Characteristic, dms: Scores): Modifier =>
  modifier(`characteristic.${key}`, dms[key]);

/** The score that load and Strain use. Scores on the 2d6 scale run about 3 lower, so they get 3 back. */
export const capacityScore = (score: number, scale: Scale): number => (scale === "2d6" ? score + 3 : score);
