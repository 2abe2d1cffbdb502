import { isCraft, isDown } from "../../data/lookup.js";
import { isHidden, nameOf } from "../../foundry/map/names.js";
import { sideOf } from "../../foundry/map/sides.js";
import { actorsOf, eachOnce, type Figure, figureOf, knownFigures } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { mustBeGm } from "../../state/guards.js";
import type { Click } from "../../ui/click.js";
import { doubtAbout } from "../../ui/doubts.js";
import { choicesOf } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";
import { type ChaseOptions, startChase } from "./actions.js";
import type { Chase } from "./places.js";

const SIDES = ["quarry", "pursuer", "out"] as const;

/** It offers everyone else too, craft first. */
export function chaseDialog(
  quarry: readonly Figure[],
  pursuers: readonly Figure[],
  options: ChaseOptions,
): Promise<Chase | null> {
  mustBeGm();
  const others = knownFigures().filter((one) => !isHidden(one) && !isDown(one.actor));
  const craftFirst = others.sort((a, b) => Number(isCraft(b.actor)) - Number(isCraft(a.actor)));
  const figures = eachOnce([...quarry, ...pursuers, ...craftFirst]);
  const partOf = ({ actor }: Figure) =>
    actorsOf(quarry).includes(actor) ? "quarry" : actorsOf(pursuers).includes(actor) ? "pursuer" : "out";
  const choices = choicesOf(SIDES, (side) => t(`Chase.side.${side}`));
  return ask({
    title: t("Chase.start"),
    groups: [
      { fields: [field("dogfight", "checkbox", options.dogfight ?? false, { remark: t("Chase.dogfightHint") })] },
      {
        fields: figures.map((figure, index) =>
          pick(`side${index}`, choices, partOf(figure), { label: nameOf(figure) }),
        ),
      },
    ],
    submit: t("Chase.start"),
    run(answers) {
      const on = (side: string) => figures.filter((_, index) => answers.text(`side${index}`) === side);
      return startChase(on("quarry"), on("pursuer"), { ...options, dogfight: answers.flag("dogfight") });
    },
  });
}

/** The only token of an unlinked craft is what people will target. */
function asPlaced(craft: Figure): Figure {
  const [token, second] = canvas.scene?.tokens.filter(({ actorId }) => actorId === craft.actor.id) ?? [];
  return token && !second && !craft.token ? figureOf(token) : craft;
}

/**
 * The selection flees from the targets. Anything less plain opens the dialog, with the selection split by its sides and a
 * sheet's own craft as the quarry.
 */
export function chaseFromMap(options: ChaseOptions & Click, craft?: Figure): Promise<Chase | null> {
  const selected = options.selected.filter(({ actor }) => !isDown(actor));
  const by = craft ?? selected[0];
  const others = options.targeted.filter(({ actor }) => !actorsOf(selected).includes(actor));
  const targeted = others.filter((target) => !doubtAbout(target, { by }));
  const isPlain = !craft && selected.length > 0 && targeted.length > 0 && targeted.length === others.length;
  const pursues = (figure: Figure) => (sideOf(figure) === "foe") !== (craft !== undefined && sideOf(craft) === "foe");
  const quarry = [...(craft ? [asPlaced(craft)] : []), ...selected.filter((figure) => !pursues(figure))];
  return isPlain
    ? startChase(selected, targeted, options)
    : chaseDialog(quarry, [...selected.filter(pursues), ...targeted], options);
}

export function chaseTyped(text: string, click: Click): Promise<unknown> {
  const phrase = new Phrase(text, keywords("dogfight"));
  phrase.finish();
  const options = { ...click, dogfight: phrase.has("dogfight") };
  // Whoever is selected or targeted when a link is followed is left over from an earlier page.
  return click.isLink ? chaseDialog([], [], options) : chaseFromMap(options);
}
