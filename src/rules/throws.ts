import { clamp, sum } from "./modifiers.js";

export const DIFFICULTIES = { routine: 4, average: 6, difficult: 8, veryDifficult: 10, formidable: 12 } as const;
export const DEFAULT_TARGET = DIFFICULTIES.difficult;

export const difficultyOf = (target: number): string | undefined =>
  Object.entries(DIFFICULTIES).find(([, value]) => value === target)?.[0];

export function throwOutcome(total: number, target: number): { success: boolean; effect: number } {
  return { success: total >= target, effect: total - target };
}

/** It changes no result. */
export function effectWord(effect: number): "disaster" | "failure" | "narrow" | "success" | "triumph" {
  if (effect < 0) return effect <= -6 ? "disaster" : "failure";
  return effect === 0 ? "narrow" : effect < 6 ? "success" : "triumph";
}

const MOST_CARRIED = 2;

/** What earlier throws give a later roll, by their Effects. */
export function carriedDm(effects: readonly number[]): number {
  const dms = effects.map((effect) => (effect <= -6 ? -2 : effect < 0 ? -1 : effect < 6 ? 1 : 2));
  return clamp(sum(dms), -MOST_CARRIED, MOST_CARRIED);
}

/** A group succeeds if at least half of it does. Null while those who have yet to throw could still decide it. */
export function groupSucceeds(successes: number, failures: number, size: number): boolean | null {
  if (successes * 2 >= size) return true;
  return failures * 2 > size ? false : null;
}

/** The sum of the best two dice, for every way that `count` d6 can fall. */
function bestTwoSums(count: number): number[] {
  let kept: number[][] = [[]];
  for (let die = 0; die < count; die++) {
    kept = kept.flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face].sort((a, b) => b - a).slice(0, 2)));
  }
  return kept.map(sum);
}

/** Each sum of 2d6, with its chance. */
export const TWO_DICE = Array.from({ length: 11 }, (_, index) => ({
  dice: index + 2,
  chance: (6 - Math.abs(index - 5)) / 36,
}));

export const MAX_EXTRA_DICE = 3;

/** The exact chance of a throw, from 0 to 1. With extra dice, the best two count. */
export function throwOdds(dm: number, target: number, extraDice = 0): number {
  const sums = bestTwoSums(2 + extraDice);
  return sums.filter((dice) => dice + dm >= target).length / sums.length;
}

/** Which side won a round of an opposed throw, and by how much. A tie has no outcome and is thrown again. */
export function opposedOutcome(first: number, second: number): { winner: 0 | 1; margin: number } | null {
  if (first === second) return null;
  return { winner: first > second ? 0 : 1, margin: Math.abs(first - second) };
}
