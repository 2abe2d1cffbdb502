import { BONUS_KEYS } from "../../data/bonuses.js";
import type { AnyActor, AnyItem, Character, Person } from "../../data/lookup.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName } from "../../foundry/text/labels.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import type { CardOf } from "../../state/card.js";
import { oneOf } from "../../state/guards.js";
import { choicesOf } from "../../ui/fields.js";
import { type Answers, ask, field, pick } from "../../ui/form-dialog.js";
import { aidsOf, stabilise, stabiliseTest } from "../medicine/actions.js";
import { namesOf } from "../morale/dialogs.js";
import { torch } from "../psionics/actions.js";
import { planTest } from "../throws/actions.js";
import { modifierLines } from "../throws/dialogs.js";
import { addBonus, addSkill } from "./actions.js";

const scores = () => choicesOf(CHARACTERISTICS, characteristicName);

export const torchDialog = (psychic: Character): Promise<CardOf<"report"> | null> =>
  ask({
    title: t("Occasion.torch"),
    groups: [
      { text: t(psychic.system.effortPool.value === 0 ? "Sheet.noEffort" : "Dialog.effortLeft") },
      { text: t("Dialog.torchWarning"), fields: [pick("burn", scores(), "cha", { wide: true })] },
    ],
    submit: t("Dialog.torch"),
    run: (answers) => torch(psychic, oneOf(CHARACTERISTICS, answers.text("burn"))),
  });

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
      const { modifiers, odds, test } = planTest(figureOf(healer), stabiliseTest(healer, patient, aidIn(answers)));
      return {
        lines: modifierLines(modifiers),
        odds: [{ formula: `${test.target}+`, value: odds, text: t("Dialog.toSucceed", { odds: percent(odds) }) }],
      };
    },
    run: (answers) => stabilise(healer, patient, { aid: aidIn(answers) }),
  });
}

export const skillDialog = (character: Character): Promise<unknown> =>
  ask({
    title: t("Sheet.addSkill"),
    groups: [{ fields: [field("name", "text", "", { wide: true }), pick("usual", scores(), "int", { wide: true })] }],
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
