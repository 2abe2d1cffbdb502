/** Hit points that are rolled in the preview, in place of those that a character came with. */

import { xpForLevel } from "../../rules/classes.js";
import { hitPointsByDice, levelOf, withHealth } from "./hit-dice.js";
import { type ActorRecord, type HitDiceRoll, keep } from "./record.js";
import { numberAt } from "./values.js";

/** The first roll turns hit points that the source has stated into a guess, and moves its figures to the notes. */
function setAside(record: ActorRecord): HitDiceRoll["before"] {
  const [value = 0, max = 1, xp = 0] = ["hp.value", "hp.max", "xp"].map((path) => numberAt(record.system, path));
  if (!record.guesses.some(({ key }) => key === "hp")) {
    record.guesses.push({ key: "hp", value: max });
    keep(record, "health", `${value}/${max}`);
  }
  if ("level" in record.system) keep(record, "level", `${levelOf(record)}`);
  return { health: record.health ?? value / max, xp };
}

/** She keeps the same share of her hit points. */
export function applyHitDice(record: ActorRecord, { faces, before }: HitDiceRoll): void {
  const max = hitPointsByDice(record, faces);
  record.system.hp = withHealth(max, before.health);
  for (const guess of record.guesses) if (guess.key === "hp") Object.assign(guess, { value: max, changed: false });
}

/** She gets a level for each die, and at least the XP that it needs. */
export function takeHitDice(record: ActorRecord, faces: readonly number[]): void {
  const before = record.rolled?.before ?? setAside(record);
  record.rolled = { faces, before };
  Object.assign(record.system, { level: faces.length, xp: Math.max(before.xp, xpForLevel(faces.length)) });
  applyHitDice(record, record.rolled);
}
