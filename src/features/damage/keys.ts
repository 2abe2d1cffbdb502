import { Refusal } from "../../rules/refusal.js";
import { type Card, isCardOf } from "../../state/card.js";
import { liveSteps } from "../../state/plan.js";
import { progressOf } from "../../state/progress.js";
import { liveRows, standingReceipt } from "../../state/rows.js";
import { applicableRows, APPLY_ACTIONS, isOwned, undoDamage } from "../rows/index.js";

const hasRested = (card: Card): boolean =>
  isCardOf(card, "report") &&
  card.system.occasion === "rest" &&
  progressOf(card) === "done" &&
  liveSteps(card.system.plan).some(({ actor }) => actor.isOwner);

/** The newest card with a row or a rest for one of this user's actors. A key never reaches past it to an older one. */
function lastCard(cards: readonly Card[]): Card {
  const card = cards.findLast((one) => one.isContentVisible && (liveRows(one).some(isOwned) || hasRested(one)));
  if (!card) throw new Refusal("noLastCard");
  return card;
}

export function applyLast(cards: readonly Card[]): Promise<unknown> {
  const card = lastCard(cards);
  if (applicableRows(card).length === 0) throw new Refusal("nothingToApply");
  return APPLY_ACTIONS.apply(card, "");
}

export function undoLast(cards: readonly Card[]): Promise<void> {
  const card = lastCard(cards);
  if (!liveRows(card).some((row) => isOwned(row) && standingReceipt(row))) throw new Refusal("nothingToUndo");
  return undoDamage(card);
}
