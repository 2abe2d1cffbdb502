import type { AnyActor } from "../../data/lookup.js";
import { ownSkills, skillsOf } from "../../data/skills.js";
import { throwDice } from "../../foundry/dice/rolling.js";
import { nameOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { skillName } from "../../foundry/skills.js";
import { percent, signed, t } from "../../foundry/text/i18n.js";
import { characteristicName, modifierName, saveName } from "../../foundry/text/labels.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { limitedText, withBonus } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, total, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { SAVE_KINDS } from "../../rules/saves.js";
import { BLANK_THROW, type ThrowSpec } from "../../rules/throw-spec.js";
import { DIFFICULTIES } from "../../rules/throws.js";
import { mustOwn } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { type Choices, choicesOf, type Field } from "../../ui/fields.js";
import { type Answers, ask, field, modeField, pick } from "../../ui/form-dialog.js";
import type { Line } from "../../ui/widgets.js";
import { correctThrow, rollThrow } from "./actions.js";
import type { ThrowOrSaveCard } from "./card.js";
import { type PlanOptions, planThrow, storedThrow } from "./plan.js";

export const modifierLines = (modifiers: readonly Modifier[]): Line[] =>
  modifiers.map((modifier) => ({ label: modifierName(modifier), value: signed(modifier.value) }));

const none = (): Choices => [["", t("Dialog.none")]];

/** The difficulty ladder beside a box for any target. `followLadder` keeps the two in step. */
function targetFields(target: number, isSave: boolean): Field[] {
  const ladder = Object.entries(DIFFICULTIES).map(
    ([key, value]) => [`${value}`, `${t(`Difficulty.${key}`)} ${value}+`] as const,
  );
  const box = field("target", "whole", target);
  return isSave ? [box] : [pick("difficulty", [["", t("Dialog.otherTarget")], ...ladder], `${target}`), box];
}

export function followLadder(name: string, answers: Answers): void {
  if (name === "difficulty" && answers.text(name)) answers.set("target", answers.text(name));
  if (name === "target") answers.set("difficulty", "");
}

/** The fields of a throw or a save, which `throwIn` reads back. */
export function throwFields(test: ThrowSpec, actors: readonly AnyActor[], ...more: Field[]): Field[] {
  const names = skillsOf(actors);
  if (test.skill && !names.has(test.skill)) names.set(test.skill, skillName(test.skill, ownSkills(actors)[test.skill]));

  const what = test.save
    ? [pick("save", choicesOf(SAVE_KINDS, saveName), test.save)]
    : [
        pick("skill", [...none(), ...names], test.skill),
        pick("characteristic", [...none(), ...choicesOf(CHARACTERISTICS, characteristicName)], test.characteristic),
      ];
  return [
    ...what,
    ...targetFields(storedThrow(test, actors).target, test.save !== ""),
    field("dm", "whole", test.dm),
    ...more,
    field("purpose", "text", test.purpose, { wide: true, optional: true }),
  ];
}

export function throwIn(answers: Answers): ThrowSpec {
  const skill = answers.text("skill");
  const characteristic = answers.text("characteristic");
  const save = answers.text("save");
  const shared = {
    target: answers.number("target"),
    dm: answers.number("dm"),
    purpose: limitedText(answers.text("purpose")),
  };
  if (isOneOf(SAVE_KINDS, save)) return { ...BLANK_THROW, ...shared, save };
  if (!skill && !characteristic) throw new Refusal("pickSomething");
  return {
    ...BLANK_THROW,
    ...shared,
    skill,
    characteristic: isOneOf(CHARACTERISTICS, characteristic) ? characteristic : "",
  };
}

export function throwDialog(
  figure: Figure,
  test: ThrowSpec,
  options: ModeOption & PlanOptions,
): Promise<ThrowOrSaveCard | null> {
  const plan = planThrow(figure, test);
  mustOwn(plan.figure.actor);
  return ask({
    title: t(test.save ? "Dialog.saveTitle" : "Dialog.throwTitle", { name: nameOf(figure.actor) }),
    groups: [{ fields: throwFields(plan.test, [figure.actor], modeField(options.mode)) }],
    submit: t(test.save ? "Dialog.rollSave" : "Card.throwButton"),
    onInput: followLadder,
    summary(answers) {
      const { modifiers, extraDice, odds } = planThrow(figure, throwIn(answers), options);
      const formula = withBonus(test.save ? "d20" : throwDice(extraDice.count), total(modifiers));
      return {
        lines: modifierLines(modifiers),
        odds: [{ formula, value: odds, text: t("Dialog.toSucceed", { odds: percent(odds) }) }],
      };
    },
    run: (answers) => rollThrow(figure, throwIn(answers), { ...options, ...answers.modeFor(options) }),
  });
}

export function correctThrowDialog(card: ThrowOrSaveCard): Promise<unknown> {
  const { test, modifiers } = card.system;
  const hasTarget = card.type === "save" || card.system.hasTarget;
  const kept = modifiers.filter(({ key }) => key !== "dm");
  const boxes = kept.map((modifier, index) =>
    field(`keep${index}`, "checkbox", true, { label: modifierName(modifier), aside: signed(modifier.value) }),
  );
  const modifiersIn = (answers: Answers) => [
    ...kept.filter((_, index) => answers.flag(`keep${index}`)),
    ...unlessZero("dm", answers.number("dm")),
  ];
  return ask({
    title: t("Card.correct"),
    groups: [
      {
        text: t("Dialog.diceStay"),
        fields: [
          ...(hasTarget ? targetFields(test.target, card.type === "save") : []),
          field("dm", "whole", total(modifiers) - total(kept)),
          ...boxes,
        ],
      },
    ],
    submit: t("Dialog.saveChanges"),
    onInput: followLadder,
    summary: (answers) => ({
      lines: [{ label: t("Card.total"), value: `${card.system.natural() + total(modifiersIn(answers))}` }],
    }),
    run: (answers) => correctThrow(card, hasTarget ? answers.number("target") : test.target, modifiersIn(answers)),
  });
}
