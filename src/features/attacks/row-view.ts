/** What an attack's card and a volley both say about one attack on one target. */

import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { t } from "../../foundry/text/i18n.js";
import { diceText, factsText, naturalText, partsOf, wallsText } from "../../foundry/text/labels.js";
import { isOverturned } from "../../rules/d20.js";
import { total } from "../../rules/modifiers.js";
import type { Card } from "../../state/card.js";
import type { Consequence } from "../../state/rows.js";
import { type Block, note } from "../../ui/cards/blocks.js";
import type { Maybe } from "../../ui/widgets.js";
import { consequenceBlocks, type RowAction } from "../rows/index.js";
import { isKnown, type RolledAttack } from "./rolled.js";
import type { AttackRow, AttackValues } from "./schema.js";

/** "Damage 1d8+3 (DEX +1, Burst +2)". */
export function damageLabel({ weapon, damageModifiers }: AttackValues): string {
  const label = t("Card.rolled.damage", { formula: diceText(weapon.dice, total(damageModifiers)) });
  return damageModifiers.length > 0 ? `${label} (${partsOf(damageModifiers).join(", ")})` : label;
}

/** What the roll was up against, and the die if that alone has decided it. */
export function acText(attack: RolledAttack, row: AttackRow): string {
  const { natural, values } = attack;
  const ac = attack.acOf(row);
  if (ac === null) return t("Card.cannotMiss");
  if (!knowsNumbers(row.uuid)) return values.naturals && [1, 20].includes(natural) ? naturalText(natural) : "";
  return factsText(
    isOverturned(natural, attack.bonusFor(row), ac, values.naturals) && naturalText(natural),
    t("Card.againstAc", { ac }),
  );
}

/** Each row with what it does, but for those that this user is not to know of. */
export function knownStrikes(card: Card, attack: RolledAttack): { row: AttackRow; consequence: Consequence }[] {
  return attack.consequencesOn(card).flatMap((consequence, index) => {
    const row = attack.values.rows[index];
    return row && isKnown(row) ? [{ row, consequence }] : [];
  });
}

export function strikeBlocks(
  card: Card,
  { values }: RolledAttack,
  row: AttackRow,
  consequence: Consequence,
): Maybe<Block<RowAction>>[] {
  return [
    note(!row.around && wallsText(row.situation)),
    row.obstacle && note(t("Card.rolledAnyway", { reason: t(`Obstacle.${row.obstacle}`) })),
    row.forced && note(t("Card.forced")),
    consequence.attack === "miss" && values.grazeFrom && note(t("Card.grazeFrom", { name: values.grazeFrom })),
    ...consequenceBlocks(card, consequence, damageLabel(values)),
  ];
}
