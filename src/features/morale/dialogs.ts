import { nameOf, namesOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { BANDS, moraleReaction } from "../../rules/bands.js";
import { total } from "../../rules/modifiers.js";
import { throwOdds } from "../../rules/throws.js";
import type { CardOf } from "../../state/card.js";
import { mustBeGm } from "../../state/guards.js";
import { gmMode } from "../../state/modes.js";
import { type Answers, ask, field, modeField } from "../../ui/form-dialog.js";
import { present } from "../../ui/widgets.js";
import { morale, type MoraleOptions, planMorale } from "./actions.js";
import { reaction, type ReactionOptions } from "./reactions.js";

export function moraleDialog(figures: readonly Figure[], options: MoraleOptions): Promise<CardOf<"morale"> | null> {
  planMorale(figures, options);
  const optionsIn = (answers: Answers) => ({
    dm: answers.number("dm"),
    each: answers.flag("each"),
    ...answers.modeFor(options),
  });
  const fields = present(
    field("dm", "whole", options.dm ?? 0),
    modeField(gmMode(options)),
    figures.length > 1 && field("each", "checkbox", options.each ?? false),
  );
  return ask({
    title: t("Card.checkMorale"),
    groups: [{ text: namesOf(figures), fields }],
    submit: t("Card.checkMorale"),
    summary(answers) {
      const dm = total(planMorale(figures, optionsIn(answers))[0]?.modifiers ?? []);
      const odds = BANDS.map(([low, high]) => throwOdds(dm, low) - throwOdds(dm, high + 1));
      return {
        lines: BANDS.map(([, high], band) => ({
          label: t(`Band.${moraleReaction(high)}`),
          value: percent(odds[band] ?? 0),
        })),
      };
    },
    run: (answers) => morale(figures, optionsIn(answers)),
  });
}

export function reactionDialog(options: ReactionOptions): Promise<CardOf<"reaction"> | null> {
  mustBeGm();
  return ask({
    title: t("Card.reaction"),
    groups: [
      {
        text: options.npc ? nameOf(options.npc) : "",
        fields: [field("dm", "whole", options.dm ?? 0), modeField(gmMode(options))],
      },
    ],
    submit: t("Card.throwButton"),
    run: (answers) => reaction({ npc: options.npc, dm: answers.number("dm"), ...answers.modeFor(options) }),
  });
}
