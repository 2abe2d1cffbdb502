import type { Character } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { CHARACTERISTICS } from "../../../rules/characteristics.js";
import type { CardOf } from "../../../state/card.js";
import { oneOf } from "../../../state/guards.js";
import { characteristicChoices } from "../../../ui/fields.js";
import { ask, pick } from "../../../ui/form-dialog.js";
import { torch } from "./actions.js";

export const torchDialog = (psychic: Character): Promise<CardOf<"report"> | null> =>
  ask({
    title: t("Occasion.torch"),
    groups: [
      { text: t(psychic.system.effortPool.value === 0 ? "Sheet.noEffort" : "Dialog.effortLeft") },
      { text: t("Dialog.torchWarning"), fields: [pick("burn", characteristicChoices(), "cha", { wide: true })] },
    ],
    submit: t("Dialog.torch"),
    run: (answers) => torch(psychic, oneOf(CHARACTERISTICS, answers.text("burn"))),
  });
