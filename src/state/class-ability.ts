/** The once-a-scene ability of a warrior or an expert. */

import { type AnyActor, idOf, isCharacter } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { Refusal } from "../rules/refusal.js";
import type { Card } from "./card.js";
import { change } from "./change.js";
import type { Draft } from "./draft.js";

export type Able = "warrior" | "expert";

/** Only a full warrior or expert has a once-a-scene ability. */
export const hasAbility = (actor: AnyActor | null, characterClass: Able): boolean =>
  actor?.type === "character" && actor.isOwner && actor.system.class === characterClass && !actor.system.abilitySpent;

export function spendAbility(draft: Draft, characterClass: Able, card: Card): void {
  const { actor } = draft;
  if (!hasAbility(actor, characterClass)) throw new Refusal("abilitySpent", { name: nameOf(actor) });

  draft.claim("ability");
  draft.set("abilitySpent", true);
  draft.set("abilityCard", idOf(card));
}

/** An ability that was spent in format 1 has no receipt to undo, so it is given back directly. */
export async function refundFormat1Ability(actor: AnyActor, card: Card): Promise<void> {
  if (isCharacter(actor) && actor.system.abilityCard === card.id)
    await change(actor, (draft) => draft.set("abilitySpent", false));
}
