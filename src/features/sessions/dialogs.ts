import { type AnyActor, isCharacter, ownersOf } from "../../data/lookup.js";
import { actorsOf, figuresOf, party } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { limitedText } from "../../rules/formula.js";
import { mustBeGm } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { ask, field } from "../../ui/form-dialog.js";
import { showNotice } from "../../ui/notice.js";
import { openSheet } from "../../ui/open.js";
import { boxesFor, tickedIn } from "../../ui/pickers.js";
import { awardsMade, endSession, sharePage } from "./pages.js";

const USUAL_XP = 3;

export async function endSessionDialog({ mode }: ModeOption): Promise<unknown> {
  mustBeGm();
  const figures = figuresOf(party());
  const isConnected = (actor: AnyActor) => ownersOf(actor).some(({ isGM, active }) => !isGM && active);
  const anyoneIs = actorsOf(figures).some(isConnected);
  const entry = await ask({
    title: t("Session.end"),
    groups: [
      { title: t("Session.whoCame"), fields: boxesFor(figures, (actor) => !anyoneIs || isConnected(actor)) },
      {
        fields: [
          field("xp", "whole", Object.keys(awardsMade()).length > 0 ? 0 : USUAL_XP, { min: 0 }),
          field("reason", "text", ""),
        ],
      },
    ],
    submit: t("Session.draft"),
    run: (answers) =>
      endSession({
        attended: actorsOf(tickedIn(figures, answers)).filter(isCharacter),
        xp: answers.number("xp"),
        reason: limitedText(answers.text("reason")),
        mode,
      }),
  });
  if (!entry) return null;
  await openSheet(entry);
  return showNotice({
    title: entry.name,
    text: t("Session.editThenShare"),
    choices: [{ label: t("Session.share"), run: () => sharePage(entry) }],
  });
}
