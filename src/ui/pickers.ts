import type { AnyActor } from "../data/lookup.js";
import { type Figure, knownFigures, subjectOf } from "../foundry/map/tokens.js";
import { t } from "../foundry/text/i18n.js";
import { listText } from "../foundry/text/labels.js";
import { Refusal } from "../rules/refusal.js";
import { type Answers, ask, field } from "./form-dialog.js";

export const namesOf = (figures: readonly Figure[]): string =>
  listText(figures.map((figure) => subjectOf(figure).name));

export const boxesFor = (figures: readonly Figure[], ticked: boolean) =>
  figures.map((figure, index) =>
    field(`who${index}`, "checkbox", ticked, { label: figure.token?.name ?? figure.actor.name }),
  );

export const tickedIn = (figures: readonly Figure[], answers: Answers) =>
  figures.filter((_, index) => answers.flag(`who${index}`));

/** Asks which actors something is for, where no token says. */
export function actorPicker(
  role: "actors" | "opponent" | "targets",
  suits: (actor: AnyActor) => boolean = () => true,
): Promise<Figure[] | null> {
  const figures = knownFigures().filter(({ actor }) => suits(actor) && (role !== "actors" || actor.isOwner));
  if (figures.length === 0) throw new Refusal(role === "actors" ? "nobodySelected" : "noTarget");
  return ask({
    title: t(`Dialog.pick.${role}`),
    groups: [{ text: t("Dialog.pickHint"), fields: boxesFor(figures, false) }],
    submit: t("Dialog.choose"),
    run(answers) {
      const picked = tickedIn(figures, answers);
      if (picked.length === 0) throw new Refusal("tickSomeone");
      return picked;
    },
  });
}
