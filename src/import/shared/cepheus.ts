/** How the numbers of Cepheus games become ours. */

import { CHARACTERISTICS, MAX_SCORE } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { guess } from "./guesses.js";
import { hitPointsByScores, likelyHitPoints } from "./hit-dice.js";
import type { ActorRecord } from "./record.js";

export const techLevel = (cepheus: number): number =>
  [2, 4, 6, 9, 15].filter((threshold) => cepheus >= threshold).length;

/** Their armour reduces damage, and ours makes a hit less likely. */
export const acFromArmour = (reduction: number): number =>
  reduction > 0 ? Math.min(20, 11 + Math.ceil(reduction / 2)) : 10;

const USUAL_SCORE = 7;

/** The scores in their printed order. There is no class, and the three physical scores take the wounds. */
export function setTraveller(record: ActorRecord, scores: readonly (number | undefined)[], wounds = 0): void {
  const characteristics = byKey(CHARACTERISTICS, (key) => ({
    score: clamp(scores[CHARACTERISTICS.indexOf(key)] ?? USUAL_SCORE, 0, MAX_SCORE),
  }));
  Object.assign(record.system, { scale: "2d6", characteristics });
  for (const [index, key] of CHARACTERISTICS.entries())
    if (scores[index] === undefined) guess(record, key, USUAL_SCORE);
  record.health = Math.max(0, 1 - wounds / hitPointsByScores(record));
  guess(record, "class", "expert");
  guess(record, "hpFrom", "class");
  guess(record, "hp", likelyHitPoints(record));
}
