import { idOf } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { spendAbility } from "../../state/class-ability.js";
import { ownedActorAt } from "../../state/guards.js";
import { answerAfter, modeAfter, modeOf, type ModeOption } from "../../state/modes.js";
import { postWithCost } from "../../state/post.js";
import { isVoid, rowState } from "../../state/rows.js";
import { throwCard } from "./actions.js";
import type { ThrowOrSaveCard } from "./card.js";

/** An expert rerolls a failed throw. The new card names the old one as replaced. */
export function reroll(card: CardOf<"throw">, click: ModeOption): Promise<ThrowOrSaveCard> {
  const { subject, test, modifiers, answers, hideTarget, occasion, targets, payload, extraDiceFrom, toward, period } =
    card.system;
  const actor = ownedActorAt(subject);
  if (!card.isContentVisible || !card.system.isRerollable || isVoid(card)) throw new Refusal("noReroll");
  if (targets.some((target) => rowState(card, target) === "applied")) throw new Refusal("alreadyApplied");
  const extraDice = { count: (card.rolls[0]?.dice[0]?.results.length ?? 2) - 2, label: extraDiceFrom };
  const options = {
    onceKey: `reroll ${card.id}`,
    mode: card.system.isPartOfScene ? modeOf(card) : answers.card ? answerAfter(card, click) : modeAfter(card, click),
    answers,
    hideTarget,
    replaces: idOf(card),
    stakes: { occasion, targets, payload, period },
  };
  return postWithCost(
    actor,
    (draft) => spendAbility(draft, "expert"),
    () => throwCard({ figure: figureOf(actor), test, modifiers: [...modifiers], extraDice, toward }, options),
  );
}
