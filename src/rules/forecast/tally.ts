import { seededDie } from "../dice.js";
import { byKey } from "../keys.js";
import { sum } from "../modifiers.js";
import { type Ending, ENDINGS, Fight } from "./fight.js";
import type { Setup } from "./setup.js";

/** Shares of all the fights, from 0 to 1. */
export interface Forecast extends Record<Ending, number> {
  /** Who ends at 0 hit points: the party in order, and then the foes. */
  falls: number[];
  /** By how many rounds the fight lasted, from 1. The last holds all the longer ones. */
  rounds: number[];
}

const ROUNDS_TOLD_APART = 8;

/** Plays the fights. It yields after each round, so that its caller can let the page breathe. */
export function* playFights(setup: Setup, runs: number, seed: number): Generator<void, Forecast> {
  const fight = new Fight(setup, seededDie(seed));
  const endings = byKey(ENDINGS, () => 0);
  const falls = fight.everyone.map(() => 0);
  const rounds = Array<number>(ROUNDS_TOLD_APART).fill(0);
  const count = (counts: number[], index: number) => (counts[index] = (counts[index] ?? 0) + 1);
  for (let run = 0; run < runs; run++) {
    let ending: Ending | null = null;
    for (fight.begin(); !ending; yield) ending = fight.playRound();
    endings[ending]++;
    count(rounds, Math.min(fight.round, ROUNDS_TOLD_APART) - 1);
    for (const [index, { hp }] of fight.everyone.entries()) if (hp <= 0) count(falls, index);
  }
  const share = (times: number) => times / runs;
  return { ...byKey(ENDINGS, (ending) => share(endings[ending])), falls: falls.map(share), rounds: rounds.map(share) };
}

export const winsOf = ({ foesDown, foesBroke }: Record<Ending, number>): number => foesDown + foesBroke;

/** Each ending's share in whole per cents. Running totals are rounded, so that the parts add up to the wins and to 100. */
export function roundedEndings(played: Record<Ending, number>): Record<Ending, number> {
  const upTo = (count: number) => Math.round(sum(ENDINGS.slice(0, count).map((key) => played[key])) * 100);
  return byKey(ENDINGS, (key) => (upTo(ENDINGS.indexOf(key) + 1) - upTo(ENDINGS.indexOf(key))) / 100);
}

/** The widest 95% margin of a share. */
export const marginOf = (runs: number): number => 0.98 / Math.sqrt(runs);

type Danger = "easy" | "fair" | "dangerous" | "deadly" | "stalemate";

/** A word for a forecast. `size` is that of the party. */
export function dangerOf({ partyDown, undecided, falls }: Forecast, size: number): Danger {
  if (undecided > 0.5) return "stalemate";
  if (partyDown > 0.4) return "deadly";
  if (partyDown > 0.2) return "dangerous";
  return partyDown > 0.05 || falls.slice(0, size).some((share) => share > 0.2) ? "fair" : "easy";
}
