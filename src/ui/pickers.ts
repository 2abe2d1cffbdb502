import { nameOf } from "../foundry/map/names.js";
import type { Figure } from "../foundry/map/tokens.js";
import { t } from "../foundry/text/i18n.js";
import { searchable } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import type { Choices, Field } from "./fields.js";
import { type Answers, ask, field, pick } from "./form-dialog.js";
import type { Wanted } from "./whom.js";

/** A longer list gets a search box. */
const SHORT_LIST = 6;

const byName = (figures: readonly Figure[]): Choices =>
  figures
    .map((figure, index) => [`${index}`, nameOf(figure)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang, { numeric: true }));

export const boxesFor = (figures: readonly Figure[], ticked: boolean): Field[] =>
  byName(figures).map(([index, label]) => field(`who${index}`, "checkbox", ticked, { label }));

export const tickedIn = (figures: readonly Figure[], answers: Answers): Figure[] =>
  figures.filter((_, index) => answers.flag(`who${index}`) || answers.text("who") === `${index}`);

/** Asks which of some figures an action is for. */
export function pickFrom(figures: readonly Figure[], { role, one }: Wanted): Promise<Figure[] | null> {
  if (figures.length === 0) throw new Refusal(role === "actors" ? "nobodySelected" : "noTarget");
  const search = figures.length > SHORT_LIST ? [field("search", "text", "", { wide: true })] : [];
  const matching = (answers: Answers) =>
    figures.filter((figure) => searchable(nameOf(figure)).includes(searchable(answers.text("search"))));
  const list = one ? [pick("who", byName(figures), "", { type: "radios" })] : boxesFor(figures, false);
  return ask({
    title: t(`Dialog.pick.${role}`),
    groups: [{ text: t(one ? "Dialog.pickOne" : "Dialog.pickHint"), fields: [...search, ...list] }],
    submit: t("Dialog.choose"),
    onInput: (name, answers) => name === "search" && answers.narrowTo(answers.text(name)),
    summary: (answers) => (matching(answers).length === 0 ? { warning: t("Sheet.noMatch") } : {}),
    run(answers) {
      const ticked = tickedIn(figures, answers);
      const found = matching(answers);
      // A search that leaves one name has said who is meant.
      const picked = ticked.length === 0 && found.length === 1 ? found : ticked;
      if (picked.length === 0) throw new Refusal("tickSomeone");
      return picked;
    },
  });
}
