/** How far a card's plan has got. It is read from receipts, so it is the same on every client. */

import { isUndo, type Receipt } from "../data/ledger/receipts.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import { type Card, cardWithId, postedAt, type Step } from "./card.js";

type Progress = "none" | "unstarted" | "doing" | "done" | "undoing" | "undone" | "failed" | "expired";

/** A step with its actor. */
export type LiveStep = Step & { actor: AnyActor };

/** The steps whose actors still exist. */
export const liveSteps = (card: Card): LiveStep[] =>
  card.system.plan.flatMap((step) => {
    const actor = actorAt(step.uuid);
    return actor ? [{ ...step, actor }] : [];
  });

export const receiptsOf = ({ actor, receipt }: LiveStep): Receipt[] => actor.system.receipts.named(receipt);

const turnOf = ({ actor, receipt }: LiveStep): number => actor.system.receipts.latest(receipt)?.turn ?? -1;

/** The turn that the plan is on, or -1 if no step has landed. */
export const turnOfPlan = (steps: readonly LiveStep[]): number => Math.max(-1, ...steps.map(turnOf));

const isOpen = (step: LiveStep): boolean => receiptsOf(step).some((one) => step.actor.system.receipts.isOpen(one));

/** A step that may have had its receipt dropped. An open receipt keeps all those of its plan, so then none has. */
export function expiredStep(card: Card, steps = liveSteps(card)): LiveStep | undefined {
  const { plannedAt } = card.system;
  if (steps.some(isOpen)) return undefined;
  const time = plannedAt ?? postedAt(card);
  return steps.find((step) => receiptsOf(step).length === 0 && time <= step.actor.system.tallies.expired);
}

export function progressOf(card: Card): Progress {
  const steps = liveSteps(card);
  if (steps.length === 0) return "none";
  if (steps.some((step) => receiptsOf(step).length > 0 && turnOf(step) < 0 && !receiptsOf(step).some(isUndo)))
    return "failed";
  if (expiredStep(card, steps)) return "expired";
  const turn = turnOfPlan(steps);
  if (turn < 0 && card.system.plannedAt === null) return "unstarted";
  const whole = turn >= 0 && steps.every((step) => turnOf(step) === turn && !isOpen(step));
  if (turn % 2 === 1 && whole) return steps.flatMap(receiptsOf).every(isUndo) ? "failed" : "undone";
  if (turn % 2 === 1) return "undoing";
  return whole ? "done" : "doing";
}

export const isUnfinished = (card: Card): boolean => ["doing", "undoing"].includes(progressOf(card));

/** Whether this user can finish a plan or undo it. */
export const ownsPlan = (card: Card): boolean =>
  liveSteps(card).every(({ actor }) => actor.isOwner) && (game.user.isGM || !card.system.movesClock);

/** The name of a receipt that has a card starts with the card's id. */
export const cardOfReceipt = ({ name }: Receipt): Card | null => cardWithId(name.split("-")[0] ?? "");

/** Whether the receiver has given up what a receipt took, or can no longer get it. */
export function isReturned({ name, receiver }: Receipt): boolean {
  const theirs = actorAt(receiver)?.system.receipts;
  const last = theirs?.latest(name);
  return last !== undefined && isUndo(last) && theirs?.verdictOn(last) === "granted";
}

export const openReceipts = ({ system: { receipts } }: AnyActor): Receipt[] =>
  receipts.all.filter((receipt) => receipts.isOpen(receipt));
