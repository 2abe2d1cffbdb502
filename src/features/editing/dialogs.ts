import { BONUS_KEYS } from "../../data/effects.js";
import type { AnyActor, AnyItem, Character } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { oneOf } from "../../state/guards.js";
import { characteristicChoices, choicesOf } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";
import { addBonus, addSkill } from "./actions.js";

export const skillDialog = (character: Character): Promise<unknown> =>
  ask({
    title: t("Sheet.addSkill"),
    groups: [
      {
        fields: [
          field("name", "text", "", { wide: true }),
          pick("usual", characteristicChoices(), "int", { wide: true }),
        ],
      },
    ],
    submit: t("Dialog.add"),
    run: (answers) => addSkill(character, answers.text("name"), answers.text("usual")),
  });

export const bonusDialog = (holder: AnyActor | AnyItem): Promise<unknown> =>
  ask({
    title: t("Sheet.addEffect"),
    groups: [
      {
        fields: [
          field("name", "text", "", { wide: true }),
          pick(
            "bonus",
            choicesOf(BONUS_KEYS, (key) => choiceName("bonus", key)),
            "attack",
          ),
          field("amount", "whole", 1),
        ],
      },
    ],
    submit: t("Dialog.add"),
    run: (answers) =>
      addBonus(holder, answers.text("name"), oneOf(BONUS_KEYS, answers.text("bonus")), answers.number("amount")),
  });
