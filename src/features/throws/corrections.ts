import { laterRolls, throwDice, withSameDice } from "../../foundry/dice/rolling.js";
import { SaveRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import type { Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { keepReply } from "../../state/answers.js";
import { mustEdit, wholeNumber } from "../../state/guards.js";
import { updateCard } from "../../state/messages.js";
import { isCorrectable, type ThrowOrSaveCard } from "./card.js";
import { lowestTarget } from "./plan.js";

/** Changes a throw's or a save's target number and modifiers. The dice stay. */
export async function correctThrow(card: ThrowOrSaveCard, target: number, modifiers: Modifier[]): Promise<void> {
  mustEdit(card);
  const [dice] = card.rolls;
  if (!dice || !isCorrectable(card)) throw new Refusal("alreadyApplied");
  // The target of an answer is the GM's, who asked for it.
  if (card.system.answers.card && !game.user.isGM && target !== card.system.test.target) throw new Refusal("gmOnly");
  const spec = { modifiers, target: wholeNumber(target, lowestTarget(card.system.test)) };
  const first =
    card.type === "save"
      ? await withSameDice(SaveRoll, dice, { ...spec, dice: "1d20", naturals: card.system.naturals })
      : await withSameDice(ThrowRoll, dice, { ...spec, dice: throwDice((dice.dice[0]?.results.length ?? 2) - 2) });
  const retargeted = target !== card.system.test.target;
  await updateCard(card, { test: { target }, modifiers, corrected: true }, [first, ...laterRolls(card)]);
  if (retargeted && game.user.isGM) await keepReply(card, target);
}
