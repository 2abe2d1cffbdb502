import { sum } from "./modifiers.js";
import { Refusal } from "./refusal.js";
import { TWO_DICE } from "./throws.js";

// A task is a scene of several throws, with a track for Progress and one for Trouble.

export const TASK_TARGET = 7;
export const TASK_LENGTHS = { short: 4, usual: 7, long: 10 } as const;
export const LONGEST_TASK = 30;

export interface Tracks {
  progress: number;
  trouble: number;
}

export const afterThrow = ({ progress, trouble }: Tracks, effect: number): Tracks =>
  effect >= 0 ? { progress: progress + 1 + effect, trouble } : { progress, trouble: trouble - effect };

export const taskOutcome = ({ progress, trouble }: Tracks, length: number): "" | "done" | "failed" =>
  progress >= length ? "done" : trouble >= length ? "failed" : "";

export const isComplicated = ({ trouble }: Tracks, length: number): boolean => trouble >= Math.ceil(length / 2);

/** Who may throw next, given who has had each turn so far. Nobody goes again until everyone has been. */
export function yetToThrow<Member>(members: readonly Member[], turns: readonly Member[]): Member[] {
  const round = new Set<Member>();
  for (const member of turns) {
    if (round.has(member)) round.clear();
    round.add(member);
  }
  const waiting = members.filter((member) => !round.has(member));
  return waiting.length > 0 ? waiting : [...members];
}

export interface TaskOddsOptions extends Partial<Tracks> {
  /** In throwing order, from the next to throw. The order then repeats. */
  dms: readonly number[];
  target: number;
  length: number;
  /** Throws that come first, and only once. */
  opening?: readonly { dm: number; target: number }[];
}

/** The exact chance that a task is done, from 0 to 1. */
export function taskOdds({ dms, target, length, progress = 0, trouble = 0, opening = [] }: TaskOddsOptions): number {
  if (dms.length === 0) throw new Refusal("nobodyInTask");
  if (!Number.isInteger(length) || length < 1 || length > LONGEST_TASK)
    throw new Refusal("taskLength", { limit: LONGEST_TASK });
  const edges = [...opening, ...dms.map((dm) => ({ dm, target }))].map((one) => one.dm - one.target);
  const known = new Map<string, number>();

  function oddsFrom(tracks: Tracks, turn: number): number {
    const outcome = taskOutcome(tracks, length);
    if (outcome) return Number(outcome === "done");
    const key = `${tracks.progress} ${tracks.trouble} ${turn}`;
    const next = turn + 1 < edges.length ? turn + 1 : opening.length;
    const edge = edges[turn] ?? 0;
    const odds =
      known.get(key) ??
      sum(TWO_DICE.map(({ dice, chance }) => chance * oddsFrom(afterThrow(tracks, dice + edge), next)));
    known.set(key, odds);
    return odds;
  }
  return oddsFrom({ progress, trouble }, 0);
}
