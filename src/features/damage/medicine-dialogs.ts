import type { Person } from "../../data/lookup.js";
import { namesOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { oneOf } from "../../state/guards.js";
import { choicesOf } from "../../ui/fields.js";
import { type Answers, ask, pick } from "../../ui/form-dialog.js";
import { modifierLines } from "../throws/dialogs.js";
import { planThrow } from "../throws/plan.js";
import { aidsOf, stabilise, stabiliseThrow } from "./medicine.js";

export function stabiliseDialog(healer: Person, patient: Figure): Promise<unknown> {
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
    run: (answers) => stabilise(healer, patient, { aid: aidIn(answers) }),
  });
}
