import { actorsOf, type Figure } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { Refusal } from "../../../rules/refusal.js";
import { BLANK_THROW, type ThrowSpec } from "../../../rules/throw-spec.js";
import type { CardOf } from "../../../state/card.js";
import { mustBeGm } from "../../../state/guards.js";
import { ask, field } from "../../../ui/form-dialog.js";
import { boxesFor, tickedIn } from "../../../ui/pickers.js";
import { followLadder, throwFields, throwIn } from "../dialogs.js";
import { canAnswer, request, type RequestOptions } from "./actions.js";

/** What a request asks for until the GM says otherwise. */
export const NOTICE: ThrowSpec = { ...BLANK_THROW, skill: "notice" };

export function requestDialog(
  figures: readonly Figure[],
  test: ThrowSpec,
  options: RequestOptions,
): Promise<CardOf<"request"> | null> {
  mustBeGm();

  if (figures.length === 0) throw new Refusal("nobodyToAsk");
  const secrecy = [
    field("hideTarget", "checkbox", options.hideTarget ?? false),
    field("hideResults", "checkbox", options.hideResults ?? false),
  ];
  return ask({
    title: t(test.save ? "Dialog.requestSave" : "Dialog.requestThrow"),
    groups: [
      {
        fields: [...throwFields(test, actorsOf(figures)), ...secrecy],
      },
      { title: t("Dialog.who"), fields: boxesFor(figures, (actor) => canAnswer(actor, test)) },
    ],
    submit: t("Dialog.ask"),
    onInput: followLadder,
    run: (answers) =>
      request(tickedIn(figures, answers), throwIn(answers), {
        ...answers.modeFor(options),
        hideTarget: answers.flag("hideTarget"),
        hideResults: answers.flag("hideResults"),
      }),
  });
}
