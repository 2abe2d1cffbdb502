/** An imported character's hit points, beside those of one who was built here. */

import { characteristicDm } from "../../rules/characteristics.js";
import { CLASSES, hitPointsFrom } from "../../rules/classes.js";
import { sum } from "../../rules/modifiers.js";
import type { ActorRecord } from "./record.js";
import { numberAt } from "./values.js";

export const HIT_DIE = 6;
export const HIGHEST_LEVEL = 99;

export const levelOf = ({ system }: ActorRecord): number => numberAt(system, "level", 1);

/** What some hit dice give with her class and CON as they now are. */
export function hitPointsByDice({ system }: ActorRecord, faces: readonly number[]): number {
  const conDm = characteristicDm(numberAt(system, "characteristics.con.score"), system.scale === "3d6" ? "3d6" : "2d6");
  return hitPointsFrom(faces, CLASSES.find((key) => key === system.class) ?? "expert", conDm);
}

/** The least and the most that she could have rolled. */
export function usualHitPoints(record: ActorRecord): { min: number; max: number } {
  const allShowing = (face: number) => hitPointsByDice(record, Array(levelOf(record)).fill(face));
  return { min: allShowing(1), max: allShowing(HIT_DIE) };
}

export function hasUnusualHitPoints(record: ActorRecord): boolean {
  if (record.type !== "character") return false;
  const hp = numberAt(record.system, "hp.max");
  const { min, max } = usualHitPoints(record);
  return hp < min || hp > max;
}

/** A Cepheus character's wounds go to the three physical scores. */
export const hitPointsByScores = ({ system }: ActorRecord): number =>
  Math.max(1, sum(["str", "dex", "con"].map((key) => numberAt(system, `characteristics.${key}.score`))));

const AVERAGE_FACE = 4;

export const averageHitPoints = (record: ActorRecord): number =>
  hitPointsByDice(record, Array(levelOf(record)).fill(AVERAGE_FACE));

export const HIT_POINT_SOURCES = ["class", "scores"] as const;

/** As a built character would have, unless the user has picked the scores. */
export const likelyHitPoints = (record: ActorRecord): number =>
  record.guesses.some(({ key, value }) => key === "hpFrom" && value === "scores")
    ? hitPointsByScores(record)
    : averageHitPoints(record);

/** Old wounds never fell her. */
export const withHealth = (max: number, health: number): { max: number; value: number } => ({
  max,
  value: health > 0 ? Math.max(1, Math.round(max * health)) : 0,
});
