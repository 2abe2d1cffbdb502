import { type AnyActor, idOf, isCharacter } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { replacementOf } from "../../state/answers.js";
import type { Card, CardOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { ownedActorAt } from "../../state/guards.js";
import { postWithCost } from "../../state/plans.js";
import { modeOf } from "../../state/post.js";
import { rowState } from "../../state/rows.js";
import { throwCard } from "./actions.js";
import type { ThrowOrSaveCard } from "./card.js";
import { type Able, hasAbility } from "../../state/class-ability.js";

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

/** An expert rerolls a failed throw. The new card names the old one as replaced. */
export function reroll(card: CardOf<"throw">): Promise<ThrowOrSaveCard> {
  const { subject, test, modifiers, answers, hideTarget, purpose, targets, payload, extraDiceFrom, success } =
    card.system;
  const actor = ownedActorAt(subject);
  if (!card.isContentVisible || success || card.system.replaces || replacementOf(idOf(card), subject.uuid))
    throw new Refusal("noReroll");
  if (targets.some((target) => rowState(card, target) === "applied")) throw new Refusal("alreadyApplied");
  const extraDice = { count: (card.rolls[0]?.dice[0]?.results.length ?? 2) - 2, label: extraDiceFrom };
  const options = {
    onceKey: `reroll ${card.id}`,
    mode: modeOf(card),
    answers,
    hideTarget,
    replaces: idOf(card),
    stakes: { purpose, targets, payload },
  };
  return postWithCost(
    actor,
    (draft) => spendAbility(draft, "expert", card),
    () => throwCard({ figure: figureOf(actor), test, modifiers: [...modifiers], extraDice }, options),
  );
}
