import { namesOf } from "../../../foundry/map/names.js";
import type { Figure } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { BATTERY, sustainedFireDice } from "../../../rules/craft.js";
import { parseOptions } from "../../../rules/phrases.js";
import type { CardOf } from "../../../state/card.js";
import { mustBeGm } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/modes.js";
import type { Click } from "../../../ui/click.js";
import { choicesOf } from "../../../ui/fields.js";
import { ask, field, pick } from "../../../ui/form-dialog.js";
import { acting } from "../../../ui/whom.js";
import { applying, type DamageOptions, formulaField, type Posted, targetsDialog } from "../../damage/index.js";
import { batteryRun, hazard, type SustainedFire, sustainedFire } from "./actions.js";

export const hazardDialog = (targets: readonly Figure[], formula: string, options: DamageOptions): Posted =>
  targetsDialog(targets, [formulaField(formula)], options, {
    title: t("Occasion.hazard"),
    submit: t("Dialog.rollDamage"),
    run: (answers) => hazard(targets, answers.text("formula"), applying(options, answers)),
  });

export function sustainedFireDialog(ship: Figure, options: SustainedFire): Posted {
  const fields = [
    field("minutes", "whole", options.minutes ?? 10, { min: 0 }),
    field("tl", "whole", options.tl ?? 4, { min: 0 }),
  ];
  return targetsDialog([ship], fields, options, {
    title: t("Occasion.sustainedFire"),
    submit: t("Dialog.rollDamage"),
    summary(answers) {
      const dice = sustainedFireDice(answers.number("minutes"), answers.number("tl"));
      return dice > 0 ? { odds: [{ formula: `${dice}d6` }] } : { warning: t("Dialog.noSustainedDice") };
    },
    run: (answers) =>
      sustainedFire(ship, {
        ...applying(options, answers),
        minutes: answers.number("minutes"),
        tl: answers.number("tl"),
      }),
  });
}

export function batteryDialog(
  ship: Figure,
  { target = 8, ...options }: ModeOption & { target?: number },
): Promise<CardOf<"battery"> | null> {
  mustBeGm();
  const targets = choicesOf(BATTERY.targets.map(String), (key) => `${key}+`);
  return ask({
    title: t("Card.batteryRun", { name: namesOf([ship]) }),
    groups: [{ text: t("Dialog.batteryHint"), fields: [pick("target", targets, `${target}`, { type: "segments" })] }],
    submit: t("Dialog.ask"),
    run: (answers) => batteryRun(ship, { target: answers.number("target"), ...answers.modeFor(options) }),
  });
}

export async function batteryTyped(text: string, click: Click): Promise<void> {
  mustBeGm();
  const target = parseOptions(text, []).number ?? 8;
  for (const ship of await acting(click, { suits: ({ type }) => type === "starship" }))
    await batteryRun(ship, { target, mode: click.mode });
}
