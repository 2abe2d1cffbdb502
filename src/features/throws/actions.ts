import type { Payload, Target } from "../../data/card-fields.js";
import { laterRolls, roll, throwDice, withSameDice } from "../../foundry/dice/rolling.js";
import { DamageRoll, SaveRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { subjectOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import type { Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { ThrowSpec } from "../../rules/throw-spec.js";
import { throwOutcome } from "../../rules/throws.js";
import { keepReply } from "../../state/answers.js";
import { mustEdit, mustOwn, wholeNumber } from "../../state/guards.js";
import { type NewCard, newCard, updateCard } from "../../state/messages.js";
import type { ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { isCorrectable, type OCCASIONS, type ThrowOrSaveCard } from "./card.js";
import { lowestTarget, type PlanOptions, planThrow, type ThrowPlan } from "./plan.js";

export interface ThrowOptions extends ModeOption, PlanOptions {
  /** For a card that must exist only once. */
  onceKey?: string;
  answers?: { card: string; row: string };
  hideTarget?: boolean;
  replaces?: string;
  /** What hangs on a throw. A payload with a formula is rolled if the throw fails. */
  stakes?: { occasion: (typeof OCCASIONS)[number]; targets: Target[]; payload: Partial<Payload>; period?: string };
}

/** Rolls the dice of a plan, and posts nothing. */
export async function throwCard(
  { figure, test, modifiers, extraDice, carried, toward }: Omit<ThrowPlan, "odds">,
  options: ThrowOptions,
): Promise<NewCard<"throw" | "save">> {
  const subject = subjectOf(figure);
  mustOwn(figure.actor);
  const { mode, onceKey, answers, hideTarget, replaces, stakes } = options;
  announceBefore("preRoll", { type: test.save ? "save" : "throw", actor: figure.actor, modifiers });
  const shared = { subject, test, modifiers, answers, hideTarget };
  const { target } = test;
  if (test.save) {
    const naturals = setting("naturals");
    const rolls = [await roll(SaveRoll, { dice: "1d20", modifiers, target, naturals }, mode)];
    return newCard("save", { ...shared, naturals }, { onceKey, mode, speaker: figure, rolls });
  }
  const thrown = await roll(ThrowRoll, { dice: throwDice(extraDice.count), modifiers, target }, mode);
  const formula = throwOutcome(thrown.total ?? 0, target).success ? "" : stakes?.payload.formula;
  const damage = formula ? [await roll(DamageRoll, { dice: formula }, mode)] : [];
  const payload = { ...stakes?.payload, ...(stakes?.payload.formula && { amount: damage[0]?.amount ?? 0 }) };
  const system = { ...shared, ...stakes, payload, replaces, toward, extraDiceFrom: extraDice.label };
  return newCard("throw", system, { onceKey, carried, mode, speaker: figure, rolls: [thrown, ...damage] });
}

export const rollThrow = async (figure: Figure, test: ThrowSpec, options: ThrowOptions): Promise<ThrowOrSaveCard> =>
  post(await throwCard(planThrow(figure, test, options), options));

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
