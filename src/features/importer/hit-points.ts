/** The preview's offer to roll a character's hit points. */

import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName, listText } from "../../foundry/text/labels.js";
import {
  hasUnusualHitPoints,
  HIGHEST_LEVEL,
  HIT_DIE,
  hitPointsByDice,
  levelOf,
  usualHitPoints,
} from "../../import/shared/hit-dice.js";
import type { ActorRecord, HitDiceRoll } from "../../import/shared/record.js";
import { takeHitDice } from "../../import/shared/rolled-hit-points.js";
import { numberAt, textAt } from "../../import/shared/values.js";
import type { ListRow } from "../../ui/sections.js";

export type HitPointsAction = "rollLevel" | "rollHitPoints";

const levelToRoll = (record: ActorRecord): number => record.rollLevel ?? levelOf(record);

export async function rollHitPoints(record: ActorRecord): Promise<void> {
  const { dice } = await roll(DamageRoll, { dice: `${levelToRoll(record)}d${HIT_DIE}` });
  takeHitDice(
    record,
    dice.flatMap(({ results }) => results.map(({ result }) => result)),
  );
}

export const unusualHitPointsText = (record: ActorRecord): string =>
  t("Import.hitPoints.unusual", {
    ...usualHitPoints(record),
    hp: numberAt(record.system, "hp.max"),
    level: levelOf(record),
    class: choiceName("class", textAt(record.system, "class")),
    con: characteristicName("con"),
  });

const rolledText = (record: ActorRecord, { faces }: HitDiceRoll): string =>
  t("Import.hitPoints.rolled", {
    faces: listText(faces.map(String)),
    level: faces.length,
    hp: hitPointsByDice(record, faces),
    con: characteristicName("con"),
  });

/** A Cepheus character has no level, so the offer always stands. It stays after a roll, so that another level can be tried. */
export function hitPointsRow(record: ActorRecord, key: string): ListRow<HitPointsAction> | undefined {
  const sub = hasUnusualHitPoints(record)
    ? unusualHitPointsText(record)
    : record.rolled && rolledText(record, record.rolled);
  if (!sub && record.health === undefined) return undefined;
  const label = t("Actor.FIELDS.level.label");
  return {
    name: "",
    sub: sub ?? t("Import.hitPoints.average"),
    fields: [
      { type: "whole", change: "rollLevel", key, label, value: levelToRoll(record), min: 1, max: HIGHEST_LEVEL },
    ],
    buttons: [{ action: "rollHitPoints", key, icon: "dice", label: t("Import.hitPoints.roll") }],
  };
}
