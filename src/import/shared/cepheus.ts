/** How the numbers of Cepheus games become ours. */
import { CHARACTERISTICS, MAX_SCORE } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { clamp, sum } from "../../rules/modifiers.js";
import { type ActorRecord, guess } from "./record.js";

export const techLevel = (cepheus: number): number =>
  [2, 4, 6, 9, 15].filter((threshold) => cepheus >= threshold).length;

/** Their armour reduces damage, and ours makes a hit less likely. */
export const acFromArmour = (reduction: number): number =>
  reduction > 0 ? Math.min(20, 11 + Math.ceil(reduction / 2)) : 10;

/** The scores in their printed order. There is no class, and the three physical scores take the wounds. */
export function setTraveller(record: ActorRecord, scores: readonly number[], wounds = 0): void {
  const characteristics = byKey(CHARACTERISTICS, (key) => ({
    score: clamp(scores[CHARACTERISTICS.indexOf(key)] ?? 7, 0, MAX_SCORE),
  }));
  const max = Math.max(1, sum([characteristics.str.score, characteristics.dex.score, characteristics.con.score]));
  Object.assign(record.system, { scale: "2d6", characteristics, hp: { max, value: Math.max(0, max - wounds) } });
  guess(record, "hp", max);
  guess(record, "class", "expert");
}
