/**
 * The world's clock is moved by named steps, so that two moves add up, and either can be undone.
 * `clock.steps` holds the seconds of each name and revision. The time is their sum plus a base, which takes in every
 * change from outside. `clock.moving` holds that base for each step that has yet to reach the clock.
 */
import { isUndo } from "../data/ledger/receipts.js";
import { sum } from "../rules/modifiers.js";
import { Queue } from "./queue.js";
import { recorded, writeRecords } from "./records.js";

const moves = new Queue();

/** Another tab's move can land while ours travels, so each move is followed by another look. */
const MOST_LOOKS = 6;

const keyFor = (name: string, revision: number): string => `${name}_${revision}`;

/** The latest revision of each name, among the steps whose keys count. */
function latestSteps(counts: (key: string) => boolean): Map<string, { revision: number; seconds: number }> {
  const steps = Object.entries(recorded("clock.steps")).flatMap(([key, seconds]) => {
    if (!counts(key)) return [];
    const [name = "", revision] = key.split("_");
    return [[name, { revision: Number(revision), seconds: Number(seconds) }] as const];
  });
  return new Map(steps.sort(([, a], [, b]) => a.revision - b.revision));
}

const secondsMoved = (without: readonly string[] = []): number =>
  sum([...latestSteps((key) => !without.includes(key)).values()].map((step) => (isUndo(step) ? 0 : step.seconds)));

/** A name's latest revision, or -1 if it has none, and whether that has yet to reach the clock. */
export function clockStep(name: string): { revision: number; isOpen: boolean } {
  const revision = latestSteps((key) => key.startsWith(`${name}_`)).get(name)?.revision ?? -1;
  return { revision, isOpen: keyFor(name, revision) in recorded("clock.moving") };
}

async function setClock(base: number): Promise<void> {
  const lag = () => base + secondsMoved() - game.time.worldTime;
  for (let look = 0; look < MOST_LOOKS && lag() !== 0; look++) await game.time.advance(lag());
}

/** Finishes the moves that were cut short. If the clock has been set from outside since, that value stands. */
async function finishMoves(): Promise<void> {
  const moving = Object.entries(recorded("clock.moving"));
  const keys = moving.map(([key]) => key);
  for (const [, base] of moving)
    if (game.time.worldTime === Number(base) + secondsMoved(keys)) await setClock(Number(base));
  if (keys.length > 0) await writeRecords(Object.fromEntries(keys.map((key) => [`clock.moving.${key}`, undefined])));
}

export const resumeClock = (): Promise<void> => moves.add(finishMoves);

/** Writes one revision of a step, and moves the clock to match. Idempotent. */
export function moveClock(name: string, revision: number, seconds: number, plannedAt: number): Promise<void> {
  return moves.add(async () => {
    await finishMoves();
    if (clockStep(name).revision >= revision) return;
    const key = keyFor(name, revision);
    const base = game.time.worldTime - secondsMoved();
    await writeRecords({
      [`clock.steps.${key}`]: seconds,
      [`clock.moving.${key}`]: base,
      "clock.last.plannedAt": plannedAt,
    });
    await setClock(base);
    await writeRecords({ [`clock.moving.${key}`]: undefined });
  });
}

export interface ClockMove {
  name: string;
  /** When its card was posted, which may be long before the GM carries it out. */
  plannedAt: number;
}

/** The step that is moving the clock now, or null if that comes from outside. */
export function clockMove(): ClockMove | null {
  const [name] = Object.keys(recorded("clock.moving")).at(-1)?.split("_") ?? [];
  return name ? { name, plannedAt: Number(recorded("clock.last").plannedAt) } : null;
}

/** Records a step that the clock already includes. */
export const noteClockStep = (name: string, revision: number, seconds: number): Promise<void> =>
  writeRecords({ [`clock.steps.${keyFor(name, revision)}`]: seconds });
