import type { MoraleReaction } from "./bands.js";
import { exact } from "./craft.js";

/** Someone whom an attack may go to. */
export interface Mark {
  /** The attacks that it has had so far. */
  attacked: number;
  distance: number;
}

/** A squad spreads its fire: to whoever has had the fewest attacks, and to the nearest of those. The first wins a tie. */
const comesBefore = (a: Mark, b: Mark): boolean =>
  a.attacked < b.attacked || (a.attacked === b.attacked && a.distance < b.distance);

export const isNearer = (a: Mark, b: Mark): boolean =>
  a.distance === b.distance ? comesBefore(a, b) : a.distance < b.distance;

/** The impetuous attack the nearest, and everyone else spreads their fire. */
export const orderOf = (band: MoraleReaction | null): typeof comesBefore =>
  band === "attack" ? isNearer : comesBefore;

export const nextMark = <Of extends Mark>(marks: readonly Of[], precedes = comesBefore): Of | undefined =>
  marks.reduce<Of | undefined>((first, mark) => (first && !precedes(mark, first) ? first : mark), undefined);

/** One attack that a member of a squad could make. */
export interface Chance<Target> {
  target: Target;
  odds: number;
  distance: number;
}

/** Those who press for advantage all attack the one whom they are likeliest to hit, and the nearest of those. */
export function pressedTarget<Target>(chances: readonly Chance<Target>[]): Target | undefined {
  const totals = new Map<Target, Chance<Target>>();
  for (const chance of chances) {
    const { odds = 0, distance = Infinity } = totals.get(chance.target) ?? {};
    totals.set(chance.target, {
      ...chance,
      odds: exact(odds + chance.odds),
      distance: Math.min(distance, chance.distance),
    });
  }
  return [...totals.values()].sort((a, b) => b.odds - a.odds || a.distance - b.distance)[0]?.target;
}
