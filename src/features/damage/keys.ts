import { Refusal } from "../../rules/refusal.js";
import { type Card, isCard } from "../../state/card.js";
import { liveRows, standingReceipt } from "../../state/rows.js";
import { undoDamage } from "./apply.js";
import { applicableRows, isOwned, ROW_ACTIONS } from "./row-actions.js";

/** The newest card with a row for one of this user's actors. A key never reaches past it to an older one. */
function lastCard(): Card {
  const messages: unknown[] = game.messages.contents;
  const card = messages.filter(isCard).findLast((one) => one.isContentVisible && liveRows(one).some(isOwned));
  if (!card) throw new Refusal("noLastCard");
  return card;
}

export const DAMAGE_KEYS = {
  applyLast() {
    const card = lastCard();
    if (applicableRows(card).length === 0) throw new Refusal("nothingToApply");
    return ROW_ACTIONS.apply(card, "");
  },
  undoLast() {
    const card = lastCard();
    if (!liveRows(card).some((row) => isOwned(row) && standingReceipt(row))) throw new Refusal("nothingToUndo");
    return undoDamage(card);
  },
};
