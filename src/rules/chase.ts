import type { MoraleReaction } from "./bands.js";

export const CHASE_TURNS = 5;
export const FOOT_SPEED = -2;
/** A lead this long takes no penalty, and in two turns running ends the chase. */
const CLEAR_LEAD = 3;
export const LEAVING_TARGET = 10;

export const STATIONS = ["captain", "engineer", "sensors"] as const;
export type Station = (typeof STATIONS)[number];
export const STATION_SKILLS = { captain: "lead", engineer: "fix", sensors: "notice" } as const;
export const STATION_TARGET = 8;

export const CHASE_MODIFIERS = { clear: 0, close: -2, turret: -4 } as const;

interface Pursuit {
  /** The attacker's total less the target's. */
  lead: number;
  pursuing: boolean;
  turret: boolean;
}

/** A pursuer wins a tie. */
export const isAbove = ({ lead, pursuing }: Omit<Pursuit, "turret">): boolean => lead > 0 || (lead === 0 && pursuing);

export function chaseShot(pursuit: Pursuit): keyof typeof CHASE_MODIFIERS | null {
  if (isAbove(pursuit)) return pursuit.lead >= CLEAR_LEAD ? "clear" : "close";
  return pursuit.turret ? "turret" : null;
}

/** What the ladder adds to an attack, or null where there is no shot. */
export function chaseAttackDm(pursuit: Pursuit): number | null {
  const shot = chaseShot(pursuit);
  return shot && CHASE_MODIFIERS[shot];
}

/** One member's throw in one turn. */
interface Rung {
  id: string;
  pursuing: boolean;
  total: number;
}

export const ladderOf = <Of extends Rung>(rungs: readonly Of[]): Of[] =>
  rungs.toSorted((a, b) => b.total - a.total || Number(b.pursuing) - Number(a.pursuing));

export type Fate = "running" | "caught" | "away" | "down";

/** What a member's morale does to it. A quarry that flees stays in, and tries to get away. */
export function fateByMorale(reaction: MoraleReaction | null, pursuing: boolean): Fate | null {
  if (reaction === "surrender") return pursuing ? "down" : "caught";
  return reaction === "flee" && pursuing ? "away" : null;
}

/** What a turn, with the one before it, does to a quarry. It does not hold in a dogfight. */
export function fateAfter(id: string, turn: readonly Rung[], before: readonly Rung[]): Fate {
  const lead = (rungs: readonly Rung[], first: string, second: string) => {
    const [a, b] = [first, second].map((one) => rungs.find((rung) => rung.id === one)?.total);
    return a === undefined || b === undefined ? 0 : a - b;
  };
  const outruns = (first: string, second: string) =>
    [turn, before].every((rungs) => lead(rungs, first, second) >= CLEAR_LEAD);
  const pursuers = turn.filter(({ pursuing }) => pursuing);
  if (pursuers.some((pursuer) => outruns(pursuer.id, id))) return "caught";
  return pursuers.length > 0 && pursuers.every((pursuer) => outruns(id, pursuer.id)) ? "away" : "running";
}

/** `split` is some of the quarry caught and some away. `ended` is by the GM. */
export const CHASE_OUTCOMES = ["escaped", "caught", "split", "wrecked", "ended"] as const;
export type ChaseOutcome = (typeof CHASE_OUTCOMES)[number] | "";

/** Whoever is still running escapes, once the time is up or nobody is after them. */
export function chaseOutcome(members: readonly { pursuing: boolean; fate: Fate }[], timeIsUp: boolean): ChaseOutcome {
  const has = (pursuing: boolean, fate: Fate) => members.some((one) => one.pursuing === pursuing && one.fate === fate);
  if (has(false, "running") && has(true, "running") && !timeIsUp) return "";
  const escapes = has(false, "running") || has(false, "away");
  if (has(false, "caught")) return escapes ? "split" : "caught";
  return escapes ? "escaped" : "wrecked";
}
