import { isUndo, planIdOf, type Receipt } from "../data/ledger/receipts.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import { type Card, cardWithId } from "./card.js";
import { type Progress, progressOfPlan } from "./plan.js";

/** How far a card's plan has got. Where the receipts cannot say, the card does. */
export function progressOf({ system: { plan, ending } }: Card): Progress {
  const progress = progressOfPlan(plan);
  // A request that was refused halfway has been undone, but was never done.
  if (ending === "declined" && progress === "undone") return ending;
  return ending && ["none", "unstarted", "expired"].includes(progress) ? ending : progress;
}

export const isUnfinished = (card: Card): boolean => ["doing", "undoing"].includes(progressOf(card));

export const cardOfReceipt = (receipt: Receipt): Card | null => cardWithId(planIdOf(receipt));

/** Whether a handover has been undone or voided on its receiver. */
export function isReturned({ name, receiver }: Receipt): boolean {
  const theirs = actorAt(receiver)?.system.receipts;
  const last = theirs?.latest(name);
  return last !== undefined && isUndo(last) && theirs?.verdictOn(last) === "granted";
}

/** The handovers that have been undone on their receiver, but not yet on this actor, their giver. */
export const returnedReceipts = ({ system: { receipts } }: AnyActor): Receipt[] =>
  receipts.all.filter((receipt) => isReturned(receipt) && receipts.stands(receipt));

export const openReceipts = ({ system: { receipts } }: AnyActor): Receipt[] =>
  receipts.all.filter((receipt) => receipts.isOpen(receipt));
