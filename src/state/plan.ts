/** A plan is what an action does to several actors and to the clock. How far it has got is read from their receipts. */
import { isUndo, nextRevision, type Receipt } from "../data/ledger/receipts.js";
import type { Waiting } from "../data/ledger/schema.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import type { Subject } from "../data/subject.js";
import { clockStep } from "./clock.js";
import type { Draft } from "./draft.js";

export interface Step extends Subject {
  /** The name of its receipt. */
  receipt: string;
  /** It is carried out later by its actor's owner, as of this order. */
  waitsAt?: number | undefined;
  /** Anyone who may undo the other steps may have this one undone, by the GM's client. */
  followsUndo?: boolean;
  /** Neighbours of one kind do not rest on each other: a `giver` only gives to a later step, and a `sure` step needs no verdict. */
  kind?: "giver" | "sure" | undefined;
  /** Runs under the actor's lock, after every earlier wave has landed. */
  describe(draft: Draft): void;
}

export interface Plan {
  id: string;
  steps: Step[];
  /** How far it moves the clock. */
  seconds: number;
  /** When it was set going, or else when it was asked for. */
  time: number;
  isStarted: boolean;
  /** What it leaves for other owners. The first step's actor keeps this, so that it outlasts the card. */
  waiting?: Waiting | undefined;
  /** It moves goods between its actors, so it cannot be undone once any of them has gone. */
  isHandover?: boolean;
  /** Who can read its card. */
  audience?: "table" | "concerned" | "secret";
}

export type Progress =
  "none" | "unstarted" | "declined" | "doing" | "waiting" | "done" | "undoing" | "undone" | "failed" | "expired";

export type LiveStep = Step & { actor: AnyActor };

/** The steps whose actors still exist. */
export const liveSteps = ({ steps }: Plan): LiveStep[] =>
  steps.flatMap((step) => {
    const actor = actorAt(step.uuid);
    return actor ? [{ ...step, actor }] : [];
  });

/** The steps that can be written at the same time, in order. */
export function wavesOf(steps: readonly LiveStep[]): LiveStep[][] {
  const waves: LiveStep[][] = [];
  for (const [index, step] of steps.entries())
    if (step.kind && step.kind === steps[index - 1]?.kind) waves.at(-1)?.push(step);
    else waves.push([step]);
  return waves;
}

export const receiptsOf = ({ actor, receipt }: LiveStep): Receipt[] => actor.system.receipts.named(receipt);

/** How one step, or the clock, stands. */
export interface Part {
  /** Null for the clock. */
  step: LiveStep | null;
  /** -1 until it has landed. */
  revision: number;
  isOpen: boolean;
  waits: boolean;
  isMine: boolean;
}

export function planParts(plan: Plan): Part[] {
  const parts = liveSteps(plan).map((step): Part => {
    const { receipts } = step.actor.system;
    return {
      step,
      revision: receipts.latest(step.receipt)?.revision ?? -1,
      isOpen: receiptsOf(step).some((receipt) => receipts.isOpen(receipt)),
      waits: step.waitsAt !== undefined,
      isMine: step.actor.isOwner,
    };
  });
  if (plan.seconds === 0) return parts;
  return [...parts, { step: null, ...clockStep(plan.id), waits: Boolean(plan.waiting), isMine: game.user.isGM }];
}

/** The revision that the plan is on, or -1 if nothing has landed. */
export const revisionOf = (plan: Plan): number => Math.max(-1, ...planParts(plan).map(({ revision }) => revision));

/** A step whose receipt may have been dropped. None has been while a receipt of the plan is open or waits. */
export function expiredStep(plan: Plan): LiveStep | undefined {
  const steps = liveSteps(plan);
  const isKept = (step: LiveStep) => {
    const { receipts } = step.actor.system;
    return receiptsOf(step).some((receipt) => receipts.isOpen(receipt) || receipts.waitingOn(receipt));
  };
  if (steps.some(isKept)) return undefined;
  const isUndone = revisionOf(plan) % 2 === 1;
  return steps.find(
    (step) =>
      receiptsOf(step).length === 0 &&
      plan.time <= step.actor.system.tallies.expired &&
      !(isUndone && step.waitsAt !== undefined),
  );
}

/** Whether a part has reached a revision. A step that waits, or the clock, has nothing to undo until it has landed. */
export function isAt(part: Part, revision: number): boolean {
  const isSpared = isUndo({ revision }) && part.revision < 0 && (part.waits || !part.step);
  return isSpared || (part.revision === revision && !part.isOpen);
}

export function progressOfPlan(plan: Plan): Progress {
  const parts = planParts(plan);
  if (parts.length === 0) return "none";
  const wasRefused = ({ step, revision }: Part) =>
    step && revision < 0 && receiptsOf(step).length > 0 && !receiptsOf(step).some(isUndo);
  // The steps that landed before a refused one have yet to be taken back.
  if (parts.some(wasRefused)) return parts.some(({ revision }) => revision % 2 === 0) ? "undoing" : "failed";
  if (!plan.isStarted && revisionOf(plan) < 0) return "unstarted";
  if (expiredStep(plan)) return "expired";

  const revision = Math.max(...parts.map((part) => part.revision));

  if (revision < 0) return parts.every(({ waits }) => waits) ? "waiting" : "doing";
  const behind = parts.filter((part) => !isAt(part, revision));
  if (!isUndo({ revision })) {
    if (behind.length === 0) return "done";
    return behind.every(({ waits, isOpen }) => waits && !isOpen) ? "waiting" : "doing";
  }
  if (behind.length > 0) return "undoing";
  const receipts = liveSteps(plan).flatMap(receiptsOf);
  return receipts.length > 0 && receipts.every(isUndo) ? "failed" : "undone";
}

/** The parts that this user would have to write for the plan to reach a revision, and may not. */
export const partsOfOthers = (plan: Plan, revision: number): Part[] =>
  planParts(plan).filter((part) => {
    const isLeft = isUndo({ revision }) ? part.step?.followsUndo : part.waits;
    return !part.isMine && !isAt(part, revision) && !isLeft;
  });

/** The revision that undoes the plan. */
export function undoRevision(plan: Plan): number {
  const revision = revisionOf(plan);
  return revision % 2 === 1 ? revision : Math.max(revision + 1, nextRevision(liveSteps(plan).flatMap(receiptsOf), 1));
}

/** An actor that has gone, and that an Undo of the plan cannot do without. */
export const missingFromHandover = ({ isHandover, steps }: Plan): Step | undefined =>
  steps.find(({ uuid }) => isHandover && !actorAt(uuid));

export const mayUndo = (plan: Plan): boolean =>
  !missingFromHandover(plan) && partsOfOthers(plan, undoRevision(plan)).length === 0;

/** Whether there is something left of the plan for this user to carry out. */
export function mayCarryOut(plan: Plan): boolean {
  const revision = Math.max(0, revisionOf(plan));
  const isDue = planParts(plan).some((part) => part.isMine && !isAt(part, revision));
  return isDue && partsOfOthers(plan, revision).length === 0;
}
