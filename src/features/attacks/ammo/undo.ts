import { type Character, idOf, itemsOf } from "../../../data/lookup.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import type { Draft } from "../../../state/draft.js";
import { ownedActorAt, ownedCharacter } from "../../../state/guards.js";
import { undoPlan } from "../../../state/plans.js";
import { progressOf } from "../../../state/progress.js";

/** A format-1 card has no receipt, so what it stored is put back. Whatever has been fired since stays fired. */
function restore(draft: Draft<Character>, card: CardOf<"ammo">): void {
  const { kind, guns, fightsBefore, previousCard } = card.system;
  for (const gun of itemsOf(draft.actor, "weapon")) {
    const [before, now] = [guns.find(({ id }) => id === gun.id)?.before, gun.system.ammo];
    if (!before) continue;
    draft.setOn(gun, "ammo.spent", Math.min(now.magazine, now.spent + (kind === "resupply" ? before.spent : 0)));
    draft.setOn(gun, "ammo.out", before.out);
    for (const key of ["fired", "burstFired"] as const) draft.setOn(gun, `ammo.${key}`, before[key] || now[key]);
  }
  draft.bringTo("fights", fightsBefore);
  draft.set("ammo.lastCard", previousCard);
  draft.set("ammo.undoneCards", [...draft.actor.system.ammo.undoneCards, idOf(card)]);
}

export async function undoAmmo(card: CardOf<"ammo">): Promise<void> {
  const character = ownedCharacter(ownedActorAt(card.system.subject));
  const { lastCard, undoneCards } = character.system.ammo;
  const progress = progressOf(card);
  if (undoneCards.includes(idOf(card))) return;
  if (lastCard !== card.id && (progress === "done" || progress === "none")) throw new Refusal("notLatest");
  if (card.system.steps.length > 0) await undoPlan(card);
  else await change(character, (draft) => restore(draft, card), { name: `${card.id}-restore` });
}
