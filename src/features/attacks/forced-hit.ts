/** A warrior turns one miss on a card into a hit. The hit is never on the card unless it is paid for. */

import { actorAt } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { Refusal } from "../../rules/refusal.js";
import type { Card, CardOf } from "../../state/card.js";
import { change, undoChange } from "../../state/change.js";
import { hasAbility, spendAbility } from "../../state/class-ability.js";
import { mustEdit, ownedActorAt } from "../../state/guards.js";
import { rowState } from "../../state/rows.js";
import { saveAttack } from "./corrections.js";

/** The name of the receipt that pays for a forced hit. */
export const forcing = (card: Card): string => `${card.id}-force`;

/** Also true if the ability was spent on this card, but the write to the card was cut short. */
export function mayForceHit(card: CardOf<"attack">): boolean {
  const actor = actorAt(card.system.subject.uuid);
  const paid = actor?.isOwner && actor.system.receipts.standing(forcing(card));
  return !card.system.rows.some(({ forced }) => forced) && (hasAbility(actor, "warrior") || Boolean(paid));
}

export async function refundForcedHit(card: CardOf<"attack">): Promise<void> {
  const actor = actorAt(card.system.subject.uuid);
  if (actor?.isOwner) await undoChange(actor, forcing(card));
}

/** Forces a row's hit, or takes that back. */
export async function forceHit(card: CardOf<"attack">, rowId: string, forced: boolean): Promise<void> {
  mustEdit(card);
  const { subject, aim, rows, corrected } = card.system;
  const actor = ownedActorAt(subject);
  const row = rows.find(({ id }) => id === rowId);
  if (!row || (forced ? card.system.hits(row) : !row.forced)) throw new Refusal("noSuchRow");
  if (rowState(card, row) === "applied") throw new Refusal("alreadyApplied");
  if (forced && !mayForceHit(card)) throw new Refusal("abilitySpent", { name: nameOf(actor) });
  if (forced) await change(actor, (draft) => spendAbility(draft, "warrior"), { name: forcing(card) });
  await saveAttack(card, {
    aim,
    corrected,
    rows: card.system.rows.map((one) => (one.id === rowId ? { ...one, forced } : one)),
  });
  if (!forced) await refundForcedHit(card);
}
