import { bonusPath } from "../../../data/effects.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName } from "../../../foundry/text/labels.js";
import { DURATIONS } from "../../../rules/time.js";
import { oneOf } from "../../../state/guards.js";
import { choicesOf } from "../../../ui/fields.js";
import { ask, field, pick } from "../../../ui/form-dialog.js";
import { addBonus, type Holder } from "./actions.js";
import { bonusTargets } from "./targets.js";

export function bonusDialog(holder: Holder): Promise<unknown> {
  const durations = choicesOf(DURATIONS, (key) => choiceName("duration", key));
  // An item's effect holds whenever the item is readied, so it has no time to start from.
  const timing =
    holder instanceof Actor ? [pick("lasts", durations, "lasting"), field("rounds", "whole", 3, { min: 1 })] : [];
  return ask({
    title: t("Sheet.addEffect"),
    groups: [
      {
        fields: [
          field("name", "text", "", { wide: true }),
          pick("bonus", bonusTargets(holder), bonusPath("attack")),
          field("amount", "whole", 1),
          ...timing,
        ],
      },
    ],
    submit: t("Dialog.add"),
    hidden: (answers) => (answers.text("lasts") === "rounds" ? [] : ["rounds"]),
    run(answers) {
      const duration = oneOf(DURATIONS, answers.text("lasts") || "lasting");
      const rounds = duration === "rounds" ? answers.number("rounds") : 1;
      return addBonus(holder, {
        name: answers.text("name"),
        path: answers.text("bonus"),
        value: answers.number("amount"),
        duration,
        rounds,
      });
    },
  });
}
