/** Who may use a class ability now. Card views ask this, so it stays apart from the actions. */

import { actorAt, type AnyActor } from "../data/lookup.js";
import type { Card, CardOf } from "./card.js";

export type Able = "warrior" | "expert";

/** Only a full warrior or expert has a once-a-scene ability. */
export const hasAbility = (actor: AnyActor | null, characterClass: Able): boolean =>
  actor?.type === "character" && actor.isOwner && actor.system.class === characterClass && !actor.system.abilitySpent;

/** The name of the receipt that pays for a forced hit. */
export const forcing = (card: Card): string => `${card.id}-force`;

/** Also true if the ability was spent on this card, but the write to the card was cut short. */
export function mayForceHit(card: CardOf<"attack">): boolean {
  const actor = actorAt(card.system.subject.uuid);
  const paid = actor?.isOwner && actor.system.receipts.standing(forcing(card));
  return !card.system.rows.some(({ forced }) => forced) && (hasAbility(actor, "warrior") || Boolean(paid));
}
