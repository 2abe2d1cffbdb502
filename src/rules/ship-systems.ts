// What breaks on a starship, and what that costs it.

/** In the order of the d6. A 6 breaks nothing. Each is also the id of a status. */
export const SHIP_SYSTEMS = ["driveOut", "gunsOut", "platingOut", "jumpDriveOut", "bridgeOut"] as const;
export type ShipSystem = (typeof SHIP_SYSTEMS)[number];

/** To Speed, to the ship's attacks, or to the throws of its pilot and stations. */
export const SYSTEM_PENALTY = -2;
export const AIMED_PENALTY = -4;

const LASTING_PATCH = 3;

export const mendsForGood = (effect: number): boolean => effect >= LASTING_PATCH;

export const drWithPlatingOut = (dr: number): number => Math.floor(dr / 2);

/** Whether a hit takes a hull to or past three quarters, a half or a quarter. */
export const shakesHull = (before: number, after: number, max: number): boolean =>
  [1, 2, 3].some((quarters) => before * 4 > max * quarters && after * 4 <= max * quarters);

/** A system that cannot break passes to the next number. */
export const systemOnDie = (die: number, canBreak: (system: ShipSystem) => boolean): ShipSystem | undefined =>
  SHIP_SYSTEMS.slice(die - 1).find(canBreak);
