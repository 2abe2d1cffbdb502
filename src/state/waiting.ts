/** Steps that wait for their owners. Their author does not own their actors, so they may do no more than a rest does. */
import { planIdOf, type Receipt } from "../data/ledger/receipts.js";
import { type Change, type Edit, needsVerdict, type StoredStep } from "../data/ledger/schema.js";
import { actorAt, type AnyActor, everyActor } from "../data/lookup.js";
import type { Patch } from "../data/patch.js";
import type { Subject } from "../data/subject.js";
import { sum } from "../rules/modifiers.js";
import { Refusal } from "../rules/refusal.js";
import { clockStep } from "./clock.js";
import type { Draft } from "./draft.js";
import { editAt, fromNow, isNumeric, valueNow } from "./edits.js";
import { type Plan, progressOfPlan, type Step } from "./plan.js";

/** The sign that a delta may have, or 0 for either. */
const RESTFUL_DELTAS: Record<string, number> = { hp: 1, strain: -1, torched: -1, roundsDown: -1, careNights: 0 };

/** As `path=value`. */
const RESTFUL_EDITS = [
  /^system\.(abilitySpent|effort\.paidFor\.\w+)=false$/,
  /^system\.effort\.committed\.\w+=(\{.*"until":"none".*)?$/,
  /^system\.uses\.spent=0$/,
  /^effects\.\w+=true$/,
  /^statuses\.frail=false$/,
];

const isRestful = ({ amounts, edits, items, exclusive, receiver }: Change): boolean =>
  items.length === 0 &&
  exclusive + receiver === "" &&
  amounts.every(({ tally, amount }) => amount * (RESTFUL_DELTAS[tally] ?? NaN) >= 0) &&
  edits.every(({ path, after }) => RESTFUL_EDITS.some((allowed) => allowed.test(`${path}=${after}`)));

/** A late step leaves alone whatever has been set since it was planned. A counter still gets its delta. */
function isStillDue(actor: AnyActor, edit: Edit, order: number): boolean {
  const { receipts } = actor.system;
  const later = receipts.all
    .filter((one) => one.order >= order && receipts.stands(one))
    .flatMap((one) => editAt(one, edit) ?? []);
  if (!isNumeric(edit)) return later.length === 0 && valueNow(actor, edit) === edit.before;
  return Number(fromNow(actor, edit).after) >= 0 && later.every(({ before, after }) => Number(after) > Number(before));
}

function kindOf(change: Change): Step["kind"] {
  if (change.receiver) return "giver";
  return needsVerdict(change) ? undefined : "sure";
}

const receiptName = (id: string, { key }: StoredStep): string => (key ? `${id}-${key}` : id);

/**
 * Brings a plan's stored steps to life. `isTrusted` says which actors its author may change. A step that has landed
 * stays in the plan even if its author has lost the actor since.
 */
export const stepsFrom = (id: string, stored: readonly StoredStep[], isTrusted: (uuid: string) => boolean): Step[] =>
  stored.flatMap((step) => {
    const { uuid, name, hidden, change, waits, order } = step;
    const subject = { uuid, name, hidden };
    const receipt = receiptName(id, step);
    if (!(waits ? isRestful(change) : isTrusted(uuid)))
      return actorAt(uuid)?.system.receipts.latest(receipt) ? landedStep(subject, receipt) : [];

    function describe(draft: Draft): void {
      Object.assign(draft.change, foundry.utils.deepClone(change));
      if (waits) draft.change.edits = draft.change.edits.filter((edit) => isStillDue(draft.actor, edit, order));
    }
    return { ...subject, receipt, waitsAt: waits ? order : undefined, kind: kindOf(change), describe };
  });

/** A step that has landed, and is in a plan only to be read or undone. */
export const landedStep = (subject: Subject, receipt: string): Step => ({
  ...subject,
  receipt,
  describe() {
    throw new Refusal("takenBack");
  },
});

/** The plans that an actor's receipts keep, because parts of them were left to wait. */
function keptPlans(actor: AnyActor): [Receipt, Plan][] {
  const { receipts } = actor.system;
  return receipts.all.flatMap((receipt): [Receipt, Plan][] => {
    const waiting = receipts.waitingOn(receipt);
    if (!waiting) return [];
    const id = planIdOf(receipt);
    const own = landedStep({ uuid: actor.uuid, name: actor.name, hidden: false }, receipt.name);
    const steps = [own, ...stepsFrom(id, waiting.steps, () => false)];
    return [[receipt, { id, steps, seconds: waiting.seconds, waiting, time: receipt.cardTime, isStarted: true }]];
  });
}

/** The plans of an actor that other owners have yet to finish, oldest first. */
export const waitingPlans = (actor: AnyActor): Plan[] =>
  keptPlans(actor).flatMap(([receipt, plan]) =>
    actor.system.receipts.stands(receipt) && progressOfPlan(plan) !== "done" ? plan : [],
  );

/** What one actor's plans have yet to do to another. */
export const changesWaiting = (keeper: AnyActor, { uuid, system }: AnyActor): Change[] =>
  waitingPlans(keeper).flatMap(({ id, waiting }) =>
    (waiting?.steps ?? []).flatMap((step) =>
      step.uuid === uuid && !system.receipts.standing(receiptName(id, step)) ? step.change : [],
    ),
  );

/** Forgets what is no longer waiting. */
export function finishedWaiting(actor: AnyActor): Patch {
  const finished = keptPlans(actor).filter(([, plan]) => ["done", "undone", "failed"].includes(progressOfPlan(plan)));
  return Object.fromEntries(finished.map(([{ key }]) => [`system.ledger.waiting.${key}`, undefined]));
}

/** Whether a receipt's plan is still kept, by this actor or another. Dropping the receipt would let its step run again. */
export function isAwaited(actor: AnyActor, receipt: Receipt): boolean {
  const keeps = ({ system }: AnyActor) =>
    Object.keys(system._source.ledger.waiting).some((key) => key.includes(`_${planIdOf(receipt)}`));
  return keeps(actor) || (receipt.late && everyActor().some(keeps));
}

/** The time for an actor. The world's clock may have yet to catch up with its voyages. */
export const dateAboard = (actor: AnyActor): number =>
  game.time.worldTime + sum(waitingPlans(actor).map(({ id, seconds }) => (clockStep(id).revision < 0 ? seconds : 0)));
