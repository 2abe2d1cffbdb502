import { laterRolls, withSameDice } from "../../foundry/dice/rolling.js";
import { AttackRoll } from "../../foundry/dice/rolls.js";
import { combineSituation } from "../../rules/situation.js";
import type { Card, CardOf } from "../../state/card.js";
import { mustEdit } from "../../state/guards.js";
import { updateCard } from "../../state/messages.js";
import { isSettled } from "../../state/rows.js";
import { attackSpec } from "./actions.js";
import { aimAt, type SituationOverrides } from "./aim.js";
import type { AttackValues } from "./schema.js";

export async function saveAttack(
  card: CardOf<"attack">,
  changes: Pick<AttackValues, "aim" | "rows" | "corrected">,
): Promise<void> {
  const [dice] = card.rolls;
  if (!dice) return;
  const { modifiers, weapon, naturals } = card.system;
  const first = await withSameDice(AttackRoll, dice, attackSpec({ modifiers, weapon, naturals, ...changes }));
  await updateCard(card, changes, [first, ...laterRolls(card)]);
}

/** What an attack's rows become when their situations are changed. `overrides` is by uuid, and blank for no target. */
export function reaimed(
  card: Card,
  system: AttackValues,
  overrides: Record<string, SituationOverrides>,
): Pick<AttackValues, "aim" | "rows"> {
  const again = ({ situation }: AttackValues["aim"], uuid: string) =>
    aimAt(system, {
      ...combineSituation(system.weapon, situation, { thrown: situation.thrown, ...overrides[uuid] }),
      burst: situation.burst,
    });
  return {
    aim: again(system.aim, ""),
    rows: system.rows.map((row) => (isSettled(card, row) ? row : { ...row, ...again(row, row.around || row.uuid) })),
  };
}

export function correctAttack(card: CardOf<"attack">, overrides: Record<string, SituationOverrides>): Promise<void> {
  mustEdit(card);
  return saveAttack(card, { ...reaimed(card, card.system, overrides), corrected: true });
}
