import { exact } from "./craft.js";

/** Each can be changed on a ship. */
export const VOYAGE_RATES = {
  /** Days for a jump at the full rating. */
  jumpDays: 6,
  /** Credits for one person for one day. */
  lifeSupport: 20,
  /** Credits for one load. */
  fuel: 500,
  /** Days for one load. */
  scoopDays: 4,
  /** Credits for one hit point. */
  repair: 1000,
  /** Credits for one broken system. */
  system: 2000,
  /** Credits for one ton over one hex. */
  freight: 50,
  /** Credits for one passenger over one hex. */
  fare: 400,
} as const;

export const JUMP_TARGET = 7;
export const MISJUMP = { effect: -6, damage: "2d10" } as const;

export const jumpDays = (hexes: number, rating: number, fullJump: number = VOYAGE_RATES.jumpDays): number =>
  Math.ceil((fullJump * hexes) / rating);

/** What the pilot's Effect makes of a jump that was planned for some days. */
export const jumpOutcome = (days: number, effect: number): { days: number; damaged: boolean } => ({
  days: effect < 0 ? days * 2 : days,
  damaged: effect <= MISJUMP.effect,
});

export interface Supplies {
  /** A fitting extends the stores. */
  stores: boolean;
  /** A fitting grows food. */
  food: boolean;
}

export const lifeSupportCost = (people: number, days: number, rate: number, { stores, food }: Supplies): number =>
  food ? 0 : Math.ceil((people * days * rate) / (stores ? 2 : 1));

export const freightDue = (tons: number, hexes: number, rate: number): number => Math.floor(exact(tons * hexes * rate));

/** The part of a lot's cost that some of its tons stand for. */
export const shareOfCost = (paid: number, tons: number, whole: number): number =>
  tons >= whole ? paid : Math.round((paid * tons) / whole);
