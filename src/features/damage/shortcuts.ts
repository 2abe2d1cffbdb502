import type { Payload } from "../../data/card-fields.js";
import { Refusal } from "../../rules/refusal.js";
import { type Card, isCard, isCardOf } from "../../state/card.js";
import { liveSteps } from "../../state/plan.js";
import { progressOf } from "../../state/progress.js";
import { liveRows, standingReceipt } from "../../state/rows.js";
import type { MessageMenuEntry } from "../../ui/chat/menu.js";
import { actingFigures } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { applicableRows, APPLY_ACTIONS, isOwned, undoDamage } from "../rows/index.js";
import { applyRoll } from "./actions.js";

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

function applyEntry(name: "damage" | "direct" | "healing", icon: string, payload: Partial<Payload>): MessageMenuEntry {
  return {
    label: `Menu.${name}`,
    icon,
    shown: (message) => message.isRoll && !isCard(message),
    run: async (message, click) =>
      applyRoll(message, await whom({ role: "targets" }, click.targeted, actingFigures(click)), payload, click),
  };
}

/** Applies any plain roll. */
export const APPLY_MENU = [
  applyEntry("damage", "burst", { deals: "damage", weaponClass: "smallArms" }),
  applyEntry("direct", "bolt", { deals: "damage" }),
  applyEntry("healing", "heart-pulse", { deals: "healing" }),
];
