import type { Character } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { characteristicChoices } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";
import { addSkill } from "./editing.js";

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
