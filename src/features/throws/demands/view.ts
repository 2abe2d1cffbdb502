import type { AnyActor } from "../../../data/lookup.js";
import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { areAllies } from "../../../foundry/map/sides.js";
import { actorsOf, figureOf } from "../../../foundry/map/tokens.js";
import { percent, t } from "../../../foundry/text/i18n.js";
import { factsText, listText, partsOf } from "../../../foundry/text/labels.js";
import { breakOdds, demandModifiers, demandOdds, hasHeardEnough, heedsDemand } from "../../../rules/demands.js";
import { sum, total } from "../../../rules/modifiers.js";
import { type CardOf, cardsOf, nameOn } from "../../../state/card.js";
import { type Block, buttons, note } from "../../../ui/cards/blocks.js";
import { currentTargets } from "../../../ui/click.js";
import type { Button, Maybe } from "../../../ui/widgets.js";
import { isMarked, isStillFighting } from "../../morale/index.js";
import { addressedBy, checkAnswering, lossesOf, planDemand } from "./actions.js";

/** The mean of their chances, if this user may know it. */
function chanceAmong(addressed: readonly AnyActor[], oddsAt: (moraleDm: number, fresh: boolean) => number): string {
  const listeners = addressed.filter(isStillFighting);
  if (listeners.length === 0 || !listeners.every(({ uuid }) => knowsNumbers(uuid))) return "";
  const fresh = lossesOf(addressed) === 0;
  return percent(sum(listeners.map(({ system }) => oddsAt(total(system.moraleModifiers), fresh))) / listeners.length);
}

/** For a sheet, with the chance that the user's targets would break. */
export function demandButton(actor: AnyActor): Button<"demand"> {
  const { modifiers } = planDemand(figureOf(actor));
  const addressed = actorsOf(currentTargets().filter((target) => !areAllies(figureOf(actor), target)));
  const odds = chanceAmong(addressed, (moraleDm, fresh) => demandOdds({ dm: total(modifiers), moraleDm, fresh }));
  return {
    action: "demand",
    style: "roll",
    text: factsText(t("Occasion.demand"), odds),
    label: odds ? t("Demand.hintWithOdds", { odds }) : t("Demand.hint"),
    parts: partsOf(modifiers),
  };
}

/** A reroll is the same demand as the throw that it replaces. */
function earlierDemands(card: CardOf<"throw">): number {
  const uuids = card.system.targets.map(({ uuid }) => uuid);
  const throws = cardsOf("throw");
  return throws
    .slice(0, throws.indexOf(card))
    .filter(
      ({ id, system }) =>
        system.period === card.system.period &&
        !system.replaces &&
        id !== card.system.replaces &&
        system.targets.some(({ uuid }) => uuids.includes(uuid)),
    ).length;
}

/** The check itself is the GM's, but its marks are there for anyone to see. */
function answerText(check: CardOf<"morale">): string {
  const heeded = new Set(check.system.checks.map((one) => check.system.reactionOf(one)).filter(heedsDemand));
  if (heeded.size === 0) return t("Demand.unmoved");
  const [only, second] = isMarked(check) ? heeded : [];
  return !only ? "" : second ? listText([...heeded].map((reaction) => t(`Band.${reaction}`))) : t(`BandMeans.${only}`);
}

export function demandBlocks(card: CardOf<"throw">): Maybe<Block<"checkDemand">>[] {
  const { occasion, targets, success, effect } = card.system;
  if (occasion !== "demand") return [];
  const to = note(t("Demand.to", { names: listText(targets.map((target) => nameOn(card, target))) }));
  const check = checkAnswering(card);
  if (check) return [to, note(answerText(check))];
  const addressed = addressedBy(card);
  const odds =
    success && chanceAmong(addressed, (moraleDm, fresh) => breakOdds(moraleDm + total(demandModifiers(effect, fresh))));
  return [
    to,
    note(hasHeardEnough(earlierDemands(card), lossesOf(addressed)) && t("Demand.heardEnough")),
    odds && { lines: [{ label: t("Demand.chance"), value: odds }] },
    buttons(
      success &&
        game.user.isGM &&
        addressed.some(isStillFighting) && { action: "checkDemand", style: "main", label: t("Card.checkMorale") },
    ),
  ];
}
