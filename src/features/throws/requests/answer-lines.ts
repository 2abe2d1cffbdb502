import type { Reply } from "../../../data/card-fields.js";
import { actorAt } from "../../../data/lookup.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { formatNumber, percent, t } from "../../../foundry/text/i18n.js";
import { effectText, factsText, naturalText, successText } from "../../../foundry/text/labels.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ThrowSpec } from "../../../rules/throw-spec.js";
import { throwOutcome } from "../../../rules/throws.js";
import { mayRead } from "../../../state/answers.js";
import { outcome } from "../../../ui/cards/blocks.js";
import { currentTargets } from "../../../ui/click.js";
import type { Line } from "../../../ui/widgets.js";
import { addresseeOf } from "../attitudes.js";
import { planThrow } from "../plan.js";

export function answeredLine(name: string, reply: Reply, withEffect: boolean): Line {
  if (!mayRead(reply)) return { label: name, result: { text: t("Card.rolledInSecret"), tone: "dim" } };
  const { success, total, against, corrected } = reply;
  const reason = factsText(successText(success), success !== total >= against && naturalText(success ? 20 : 1));
  return {
    label: corrected ? t("Card.changedRow", { name }) : name,
    value: formatNumber(total),
    result: outcome(success, withEffect ? effectText(throwOutcome(total, against).effect) : reason),
  };
}

/** A row that has yet to roll. Its owner gets the button, and the odds if the target is no secret. */
export function openLine<const Action extends string>(
  label: string,
  uuid: string,
  test: ThrowSpec,
  button: { action: Action; key: string },
  withOdds: boolean,
): Line<Action> {
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return { label, result: { text: t(actor ? "Card.unrolled" : "Card.gone"), tone: "dim" } };
  try {
    const { odds } = planThrow(figureOf(actor), test, { toward: addresseeOf(currentTargets()) });
    const roll = {
      ...button,
      style: "main" as const,
      text: t(test.save ? "Card.saveButton" : "Card.throwButton"),
      label: t("Card.rollFor", { name: label }),
    };
    return { label, button: roll, ...(withOdds && { result: { text: percent(odds), tone: "dim" } }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { label, result: { text: t("Card.cannotThrow"), tone: "dim" } };
  }
}
