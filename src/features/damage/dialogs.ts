import { namesOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { damageWords } from "../../foundry/text/vocabulary.js";
import { WEAPON_CLASSES } from "../../rules/damage.js";
import { parseDamage } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { type Click, type Options, withClick } from "../../ui/click.js";
import { choicesOf, type Field } from "../../ui/fields.js";
import { type Answers, ask, field, type Form, pick } from "../../ui/form-dialog.js";
import { named } from "../../ui/whom.js";
import { present } from "../../ui/widgets.js";
import { damage, type DamageOptions, heal } from "./actions.js";

export type Posted = Promise<CardOf<"effect"> | null>;

/** A form about some targets. Their owner can have its card applied at once. */
export function targetsDialog(
  targets: readonly Figure[],
  fields: Field[],
  options: DamageOptions,
  form: Omit<Form<CardOf<"effect">>, "groups">,
): Posted {
  if (targets.length === 0) throw new Refusal("selectOrTarget");
  const owned = targets.every(({ actor }) => actor.isOwner);
  return ask({
    ...form,
    groups: [
      {
        text: namesOf(targets),
        fields: present(...fields, owned && field("apply", "checkbox", options.apply ?? false)),
      },
    ],
  });
}

export const formulaField = (formula: string) => field("formula", "formula", formula, { wide: true });

export const applying = (options: DamageOptions, answers: Answers): DamageOptions => ({
  ...answers.modeFor(options),
  apply: answers.flag("apply"),
});

export function damageDialog(targets: readonly Figure[], text: string, given: DamageOptions): Posted {
  const { formula, ...typed } = parseDamage(text, damageWords());
  const options = { ...typed, ...given };
  const classes = [
    ...choicesOf(WEAPON_CLASSES, (key) => choiceName("weaponClass", key)),
    ["", t("Dialog.ignoresArmour")] as const,
  ];
  const fields = present(
    formulaField(formula),
    pick("weaponClass", classes, options.weaponClass),
    field("ap", "whole", options.ap, { min: 0 }),
    targets.some(({ actor }) => actor.system.defence.protection === "capital") &&
      field("internal", "checkbox", options.internal),
    field("nonLethal", "checkbox", options.nonLethal),
  );
  return targetsDialog(targets, fields, options, {
    title: t("Dialog.damageTitle"),
    submit: t("Dialog.rollDamage"),
    alternative: t("Dialog.rollHealing"),
    run(answers) {
      if (answers.alternative) return heal(targets, answers.text("formula"), applying(options, answers));
      const weaponClass = WEAPON_CLASSES.find((key) => key === answers.text("weaponClass")) ?? "";
      return damage(targets, answers.text("formula"), {
        ...applying(options, answers),
        weaponClass,
        ap: answers.number("ap"),
        internal: answers.flag("internal"),
        nonLethal: answers.flag("nonLethal"),
      });
    },
  });
}

export const healDialog = (
  targets: readonly Figure[],
  formula: string,
  options: DamageOptions,
  occasion = "healing",
): Posted =>
  targetsDialog(targets, [formulaField(formula)], options, {
    title: t(`Occasion.${occasion}`),
    submit: t("Dialog.roll"),
    run: (answers) => heal(targets, answers.text("formula"), applying(options, answers), occasion),
  });

type Aimed<Result> = (targets: readonly Figure[], formula: string, options: DamageOptions) => Promise<Result>;

/** A call of the API that takes targets and a formula. */
export const aimedCall =
  (action: Aimed<CardOf<"effect">>, dialog: Aimed<CardOf<"effect"> | null>) =>
  async (click: Click, targets: unknown, formula: string, given: Options<DamageOptions> = {}): Posted => {
    const options = withClick(click, given);
    const figures = await named(targets, options, { role: "targets" }, click.targeted);
    return (options.dialog ? dialog : action)(figures, String(formula), options);
  };
