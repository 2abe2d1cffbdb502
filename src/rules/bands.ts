/** The five bands of a 2d6 table, as the lowest and highest total of each. */
export const BANDS = [
  [-Infinity, 2],
  [3, 5],
  [6, 8],
  [9, 11],
  [12, Infinity],
] as const;

export const MORALE_REACTIONS = ["surrender", "flee", "hold", "press", "attack"] as const;
export type MoraleReaction = (typeof MORALE_REACTIONS)[number];

export const ATTITUDES = ["hostile", "cold", "neutral", "warm", "friendly"] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const bandOf = (total: number): number => BANDS.findIndex(([, highest]) => total <= highest);

export const moraleReaction = (total: number): MoraleReaction => MORALE_REACTIONS[bandOf(total)] ?? "hold";

export const strangerAttitude = (total: number): Attitude => ATTITUDES[bandOf(total)] ?? "neutral";

/** A craft whose drive is out cannot flee. */
export const unlessCornered = (reaction: MoraleReaction, cornered: boolean): MoraleReaction =>
  cornered && reaction === "flee" ? "surrender" : reaction;

export const isBroken = (reaction: MoraleReaction | null): boolean => reaction === "surrender" || reaction === "flee";

/** An attitude counts on throws of these. */
export const SOCIAL_SKILLS = ["connect", "lead", "perform", "talk", "trade"] as const;

export const attitudeDm = (attitude: Attitude): number => ATTITUDES.indexOf(attitude) - ATTITUDES.indexOf("neutral");

const MOVING_EFFECT = 3;

/** The band that a throw toward someone may move them to, if any. */
export const attitudeAfter = (attitude: Attitude, effect: number): Attitude | undefined =>
  Math.abs(effect) >= MOVING_EFFECT ? ATTITUDES[ATTITUDES.indexOf(attitude) + Math.sign(effect)] : undefined;

/** A printed Morale score as a DM that gives the same chance of breaking. */
export const moraleDmFromScore = (score: number): number => score - 8;

/** The reason, if any, that a side of `size` with `down` losses should check morale. */
export function moraleTrigger(down: number, size: number): "half" | "first" | null {
  if (down === 0 || down === size) return null;
  return down * 2 >= size ? "half" : "first";
}
