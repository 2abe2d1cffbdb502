import { laterRolls, withSameDice } from "../../foundry/dice/rolling.js";
import { AttackRoll } from "../../foundry/dice/rolls.js";
import { Refusal } from "../../rules/refusal.js";
import { combineSituation } from "../../rules/situation.js";
import { type Card, type CardOf, postedAt } from "../../state/card.js";
import { mustEdit } from "../../state/guards.js";
import { updateCard } from "../../state/messages.js";
import { isSettled, isVoid, standingReceipt } from "../../state/rows.js";
import { undoDamage, undoRows } from "../rows/index.js";
import { attackSpec } from "./actions.js";
import { aimAt, type SituationOverrides } from "./aim.js";
import { refundForcedHit } from "./forced-hit.js";
import { attackCards } from "./rolled.js";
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

const FIRED_MARKS = ["system.ammo.fired", "system.ammo.burstFired"];

/** Only a gun's first shot or burst of a fight marks it, so that mark has to outlast the shots that follow. */
export async function undoAttack(card: CardOf<"attack"> | CardOf<"volley">, key: string): Promise<void> {
  const marks = card.system.steps.some(({ change }) => change.edits.some(({ path }) => FIRED_MARKS.includes(path)));
  const guns = (one: typeof card) =>
    one.system.rolledAttacks.map(({ values }) => `${values.origin} ${values.weapon.name}`);
  const later = attackCards().filter((other) => postedAt(other) > postedAt(card) && !isVoid(other));
  const isNeeded = marks && later.some((other) => guns(other).some((gun) => guns(card).includes(gun)));
  if (key || !isNeeded) await undoRows(card, key);
  else if (card.system.consequences.some(standingReceipt)) await undoDamage(card);
  else throw new Refusal("laterShot");
  if (card.type === "attack" && isVoid(card) && card.system.rows.some(({ forced }) => forced))
    await refundForcedHit(card);
}
