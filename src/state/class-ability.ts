/** The once-a-scene ability of a warrior or an expert. */

import type { AnyActor } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { Refusal } from "../rules/refusal.js";
import type { Draft } from "./draft.js";

export type Able = "warrior" | "expert";

/** Only a full warrior or expert has a once-a-scene ability. */
export const hasAbility = (actor: AnyActor | null, characterClass: Able): boolean =>
  actor?.type === "character" && actor.isOwner && actor.system.class === characterClass && !actor.system.abilitySpent;

export function spendAbility(draft: Draft, characterClass: Able): void {
  const { actor } = draft;
  if (!hasAbility(actor, characterClass)) throw new Refusal("abilitySpent", { name: nameOf(actor) });

  draft.exclusive("ability");
  draft.set("abilitySpent", true);
}
