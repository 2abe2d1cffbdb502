import type { AnyActor, Character } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import type { Click } from "../../ui/click.js";
import { characteristicChoices } from "../../ui/fields.js";
import { ask, pick } from "../../ui/form-dialog.js";
import { type Technique, torch, useTechnique } from "./psionics.js";

export const torchDialog = (psychic: Character, options: ModeOption): Promise<CardOf<"report"> | null> =>
  ask({
    title: t("Occasion.torch"),
    groups: [
      { text: t(psychic.system.effortPool.value === 0 ? "Sheet.noEffort" : "Dialog.effortLeft") },
      { text: t("Dialog.torchWarning"), fields: [pick("burn", characteristicChoices(), "cha", { wide: true })] },
    ],
    submit: t("Dialog.torch"),
    run: (answers) => torch(psychic, oneOf(CHARACTERISTICS, answers.text("burn")), answers.modeFor(options)),
  });

export async function clickTechnique(technique: Technique, click: Click): Promise<unknown> {
  try {
    return await useTechnique(technique, click);
  } catch (error) {
    const psychic: AnyActor | null = technique.actor as AnyActor | null;
    const drained = error instanceof Refusal && error.reason === "noEffort";
    if (!drained || psychic?.type !== "character" || !psychic.system.isPsychic) throw error;
    return (await torchDialog(psychic, click)) && useTechnique(technique, click);
  }
}
