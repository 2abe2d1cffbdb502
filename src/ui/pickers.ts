import type { AnyActor } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import type { Figure } from "../foundry/map/tokens.js";
import { t } from "../foundry/text/i18n.js";
import { searchable } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import type { Field } from "./fields.js";
import { type Answers, ask, field, pick } from "./form-dialog.js";
import type { Wanted } from "./whom.js";

/** A longer list gets a search box. */
const SHORT_LIST = 6;

const byName = (figures: readonly Figure[], first: readonly AnyActor[]) =>
  figures
    .map((figure, index) => ({ actor: figure.actor, key: `${index}`, label: nameOf(figure) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }))
    .sort((a, b) => Number(first.includes(b.actor)) - Number(first.includes(a.actor)));

export const boxesFor = (
  figures: readonly Figure[],
  isTicked: (actor: AnyActor) => boolean,
  first: readonly AnyActor[] = [],
): Field[] =>
  byName(figures, first).map(({ actor, key, label }) => field(`who${key}`, "checkbox", isTicked(actor), { label }));

function radiosFor(
  figures: readonly Figure[],
  isTicked: (actor: AnyActor) => boolean,
  first: readonly AnyActor[],
): Field[] {
  const rows = byName(figures, first);
  const chosen = rows.find(({ actor }) => isTicked(actor))?.key ?? "";
  return [
    pick(
      "who",
      rows.map(({ key, label }) => [key, label]),
      chosen,
      { type: "radios" },
    ),
  ];
}

export const tickedIn = (figures: readonly Figure[], answers: Answers): Figure[] =>
  figures.filter((_, index) => answers.flag(`who${index}`) || answers.text("who") === `${index}`);

export interface PickHints {
  /** Why the user is asked. */
  warning?: string;
  ticked?: readonly AnyActor[];
  /** Those whom the warning is about, who head the list with the ticked. */
  doubted?: readonly AnyActor[];
  /** The action can do without a target. */
  isOptional?: boolean;
}

/** Asks which of some figures an action is for. */
export function pickFrom(
  figures: readonly Figure[],
  { role, one }: Wanted,
  hints: PickHints = {},
): Promise<Figure[] | null> {
  const { warning, isOptional, ticked: likely = [], doubted = [] } = hints;
  if (figures.length === 0) throw new Refusal(role === "actors" ? "nobodySelected" : "noTarget");
  const search = figures.length > SHORT_LIST ? [field("search", "text", "", { wide: true })] : [];
  const matching = (answers: Answers) =>
    figures.filter((figure) => searchable(nameOf(figure)).includes(searchable(answers.text("search"))));
  const list = (one ? radiosFor : boxesFor)(figures, (actor) => likely.includes(actor), [...likely, ...doubted]);
  return ask({
    title: t(`Dialog.pick.${role}`),
    groups: [{ text: warning ?? t(one ? "Dialog.pickOne" : "Dialog.pickHint"), fields: [...search, ...list] }],
    submit: t("Dialog.choose"),
    ...(isOptional && { alternative: t("Dialog.noTarget") }),
    onInput: (name, answers) => name === "search" && answers.narrowTo(answers.text(name)),
    summary: (answers) => (matching(answers).length === 0 ? { warning: t("Sheet.noMatch") } : {}),
    run(answers) {
      if (answers.alternative) return [];
      const ticked = tickedIn(figures, answers);
      const found = matching(answers);
      // A search that leaves one name has said who is meant.
      const isNamed = found.length === 1 && (!warning || answers.text("search") !== "");
      const picked = ticked.length === 0 && isNamed ? found : ticked;
      if (picked.length === 0) throw new Refusal("tickSomeone");
      return picked;
    },
  });
}
