import { type AnyActor, isPerson, type Person } from "../../data/lookup.js";
import { namesOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { asPerson, oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import type { Click } from "../../ui/click.js";
import { choicesOf } from "../../ui/fields.js";
import { type Answers, ask, pick } from "../../ui/form-dialog.js";
import { targetedFriends, whom } from "../../ui/whom.js";
import { modifierLines, planThrow } from "../throws/index.js";
import { aidsOf, stabilise, stabiliseThrow } from "./medicine.js";

export function stabiliseDialog(healer: Person, patient: Figure, options: ModeOption): Promise<unknown> {
  const aids = aidsOf(healer);
  const aidIn = (answers: Answers) => oneOf(aids, answers.text("aid"));
  return ask({
    title: t("Occasion.stabilise"),
    groups: [
      {
        text: namesOf([patient]),
        fields: [
          pick(
            "aid",
            choicesOf(aids, (key) => t(`Aid.${key}`)),
            aids[0] ?? "none",
            { wide: true },
          ),
        ],
      },
    ],
    submit: t("Card.throwButton"),
    summary(answers) {
      const { modifiers, odds, test } = planThrow(figureOf(healer), stabiliseThrow(healer, patient, aidIn(answers)));
      return {
        lines: modifierLines(modifiers),
        odds: [{ formula: `${test.target}+`, value: odds, text: t("Dialog.toSucceed", { odds: percent(odds) }) }],
      };
    },
    run: (answers) => stabilise(healer, patient, { ...answers.modeFor(options), aid: aidIn(answers) }),
  });
}

/** Treats the user's target, or else someone they pick. */
export async function tend(
  actor: AnyActor,
  click: Click,
  suits: (patient: AnyActor) => boolean,
  treat: (healer: Person, patient: Figure, options: ModeOption) => unknown,
): Promise<unknown> {
  const friends = targetedFriends(click, actor).filter((figure) => isPerson(figure.actor));
  const [only, second] = friends;
  // A single target is taken even if it does not suit, so that the refusal can say why.
  const [patient] = only && !second ? [only] : await whom({ role: "targets", suits, one: true }, friends);
  return treat(asPerson(actor), patient, click);
}
