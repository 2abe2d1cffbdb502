/** The arithmetic of a number that several people add to, such as hit points or credits. */

import { clamp, sum } from "./modifiers.js";

/** What one receipt adds to the number. */
export interface Entry {
  key: string;
  amount: number;
  /** Higher than the order of every receipt that its writer had seen. */
  order: number;
  /** It counts at its place in the order, ahead of any later entries that the number already includes. */
  backdated: boolean;
}

/** An entry that the number includes. */
export interface Counted {
  key: string;
  amount: number;
  /** What undoing it would reverse. It is less than the amount where the number hit a bound. */
  moved: number;
  before: number;
  after: number;
}

/** A number with the entries that it includes. The two are always stored together, so they always agree. */
export interface Tally {
  value: number;
  counted: Counted[];
}

export interface Bounds {
  min: number;
  max: number;
}

export const UNBOUNDED: Bounds = { min: -Infinity, max: Infinity };

/** As much of `amount` as fits in `room`. It is 0 if their signs differ. */
const fit = (amount: number, room: number): number => clamp(amount, Math.min(0, room), Math.max(0, room));

function count(tally: Tally, { key, amount }: Pick<Entry, "key" | "amount">, { min, max }: Bounds): void {
  const before = tally.value;
  tally.value = clamp(before + amount, min, max);
  tally.counted.push({ key, amount, moved: tally.value - before, before, after: tally.value });
}

function takeBack(tally: Tally, undone: Counted, { min, max }: Bounds): void {
  const index = tally.counted.indexOf(undone);
  tally.counted.splice(index, 1);
  let refund = -undone.moved;
  // A later hit's overkill eats the refund, and from then on counts as really taken.
  for (const later of tally.counted.slice(index)) {
    const eaten = fit(-refund, later.amount - later.moved);
    later.moved += eaten;
    refund += eaten;
  }
  const value = clamp(tally.value + refund, min, max);
  // What passes the maximum was healed meanwhile. That healing is now worth less, and so is undoing it.
  let surplus = tally.value + refund - value;
  for (const other of tally.counted.toReversed()) {
    const released = fit(surplus, other.moved);
    other.moved -= released;
    surplus -= released;
  }
  tally.value = value;
}

/**
 * Brings a stored tally up to date: it takes back what has been undone, and counts each standing entry that it does not
 * include yet. An entry that is neither standing nor undone has been dropped, so the number keeps it and forgets its key.
 */
export function settle(
  stored: Tally,
  standing: readonly Entry[],
  isUndone: (key: string) => boolean,
  bounds: Bounds,
): Tally {
  const tally = {
    value: clamp(stored.value, bounds.min, bounds.max),
    counted: stored.counted.map((line) => ({ ...line })),
  };
  for (const line of tally.counted.filter(({ key }) => isUndone(key)).reverse()) takeBack(tally, line, bounds);

  const orders = new Map(standing.map(({ key, order }) => [key, order]));
  const included = new Set(tally.counted.map(({ key }) => key));
  for (const entry of standing.filter(({ key }) => !included.has(key))) {
    // Later entries are counted again after it, so that no overkill is lost.
    const unseen = entry.backdated ? tally.counted.filter(({ key }) => (orders.get(key) ?? -1) >= entry.order) : [];
    for (const line of unseen.toReversed()) takeBack(tally, line, bounds);
    for (const next of [entry, ...unseen]) count(tally, next, bounds);
  }
  return { value: tally.value, counted: tally.counted.filter(({ key }) => orders.has(key)) };
}

/** Hit points after their maximum has moved. The wounds stay, and nobody rises or falls by it. */
export const keepingWounds = (hp: number, maxChange: number): number => (hp > 0 ? Math.max(1, hp + maxChange) : 0);

/** Whether the last blow only knocked out. A non-lethal blow on someone who is dying does not save them. */
export const isKnockedOut = (counted: readonly Counted[], isNonLethal: (key: string) => boolean): boolean =>
  counted
    .filter(({ amount }) => amount < 0)
    .reduce((knockedOut, { key, moved }) => isNonLethal(key) && (moved < 0 || knockedOut), false);

/** Whether undoing one entry would leave the number above 0 at the point where a later entry was counted. */
export function undoingLifts(counted: readonly Counted[], undone: string, later: string): boolean {
  const [from = -1, to = -1] = [undone, later].map((key) => counted.findIndex((line) => line.key === key));
  const between = counted.slice(from + 1, to);
  const overkill = sum(between.map(({ amount, moved }) => Math.max(0, moved - amount)));
  return from >= 0 && to > from && -(counted[from]?.moved ?? 0) > overkill;
}
