import { isBroken, type MoraleReaction, moraleReaction } from "./bands.js";
import { type Modifier, modifier, sum, total, unlessZero } from "./modifiers.js";
import { throwOutcome, TWO_DICE } from "./throws.js";

// "Drop your guns!"

export const DEMAND_SKILLS = ["lead", "talk"] as const;
export const DEMAND_TARGET = 8;
const MOST_PRESSURE = 3;
const WHILE_FRESH = 2;

/** What a successful demand does to the morale check. `fresh` is a side with nobody down. */
export const demandModifiers = (effect: number, fresh: boolean): Modifier[] => [
  ...unlessZero("demand", -Math.min(effect, MOST_PRESSURE)),
  ...(fresh ? [modifier("fresh", WHILE_FRESH)] : []),
];

/** A check that would make them bolder changes nothing. */
export const heedsDemand = (reaction: MoraleReaction): boolean => reaction !== "press" && reaction !== "attack";

/** They listen to one demand, and to one more after each loss. */
export const hasHeardEnough = (earlierDemands: number, losses: number): boolean => earlierDemands > losses;

/** The chance that a morale check ends in surrender or flight. */
export const breakOdds = (dm: number): number =>
  sum(TWO_DICE.map(({ dice, chance }) => (isBroken(moraleReaction(dice + dm)) ? chance : 0)));

/** The chance that a demand makes them surrender or flee, before it is thrown. */
export function demandOdds({ dm, moraleDm, fresh }: { dm: number; moraleDm: number; fresh: boolean }): number {
  const chances = TWO_DICE.map(({ dice, chance }) => {
    const { success, effect } = throwOutcome(dice + dm, DEMAND_TARGET);
    return success ? chance * breakOdds(moraleDm + total(demandModifiers(effect, fresh))) : 0;
  });
  return sum(chances);
}
