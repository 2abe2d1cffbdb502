/** Carries plans out, and undoes them. Every step has a name and a revision, so any client can repeat any of this. */
import { isUndo, type Receipt } from "../data/ledger/receipts.js";
import { type AnyActor, exists, isCraft } from "../data/lookup.js";
import { announce } from "../foundry/hooks.js";
import { nameOf } from "../foundry/map/names.js";
import { Refusal } from "../rules/refusal.js";
import { moveClock } from "./clock.js";
import { unlessBeaten } from "./documents.js";
import { Draft } from "./draft.js";
import { mustOwn } from "./guards.js";
import { announceApplied, hitOf } from "./hits.js";
import { tidyUp, withActorLock } from "./lock.js";
import {
  expiredStep,
  isAt,
  type LiveStep,
  liveSteps,
  missingFromHandover,
  partsOfOthers,
  type Plan,
  planParts,
  progressOfPlan,
  receiptsOf,
  revisionOf,
  undoRevision,
  wavesOf,
} from "./plan.js";
import { once, together } from "./queue.js";
import { record, recordUndo } from "./record.js";
import { resume } from "./resume.js";
import { mustBeUnused } from "./used-since.js";

/** A ship's dealings concern all its crew, and a character's are their own. */
const isSecretOf = (actor: AnyActor, { audience }: Plan): boolean =>
  audience === "secret" || (audience === "concerned" && !isCraft(actor));

/** Writes one revision of a step under the actor's lock. Idempotent. Resolves to the receipt of a change that it wrote. */
async function writeStep(plan: Plan, step: LiveStep, revision: number): Promise<Receipt | null> {
  const { actor } = step;
  const { receipts } = actor.system;
  if ((receipts.latest(step.receipt)?.revision ?? -1) > revision) return null;
  const written = receiptsOf(step).find((receipt) => receipt.revision === revision);
  if (written) {
    const verdict = receipts.verdictOn(written);
    if (verdict !== "granted") throw new Refusal(verdict === "refused" ? "takenBack" : "underWay");
    return null;
  }

  const filing = { name: step.receipt, revision, cardTime: plan.time };
  if (isUndo(filing)) return recordUndo(actor, filing).then(() => null);
  const draft = new Draft(actor);
  step.describe(draft);
  // A step that is done again must not lose to its own first revision.
  const [topic] = draft.change.exclusive.split(" ");
  if (topic && revision > 0) draft.exclusive(topic);

  const waiting = step.uuid === plan.steps[0]?.uuid ? plan.waiting : undefined;
  return record(
    actor,
    { ...draft.change, secret: isSecretOf(actor, plan) },
    { ...filing, order: step.waitsAt, waiting },
  );
}

/** Writes a new plan whose only actor the caller has already locked. */
export async function writeLocked(plan: Plan): Promise<void> {
  for (const step of liveSteps(plan)) await writeStep(plan, step, 0);
}

async function advanceStep(
  plan: Plan,
  step: LiveStep,
  revision: number,
  check?: (step: LiveStep) => void,
): Promise<void> {
  const { actor, receipt } = step;
  if (receiptsOf(step).some((one) => one.revision === revision)) await resume(actor, receipt);
  const undone = isUndo({ revision }) && hitOf(actor, actor.system.receipts.standing(receipt) ?? null);
  const written = await withActorLock(actor, () => {
    if (revisionOf(plan) < revision) check?.(step);
    return writeStep(plan, step, revision);
  });
  announceApplied(actor, written);
  if (undone) announce("undoDamage", actor, undone);
}

/**
 * Brings this user's parts of a plan to one revision. An undo goes backwards, so that a receiver gives goods up before
 * their giver gets them back. An actor that is deleted meanwhile is passed over. `check` may refuse the first write,
 * under its actor's lock.
 */
async function advance(plan: Plan, revision: number, check?: (step: LiveStep) => void): Promise<void> {
  const steps = liveSteps(plan).filter(({ actor }) => actor.isOwner);
  const unlessDeleted = ({ actor }: LiveStep, write: Promise<unknown>) => unlessBeaten(write, () => !exists(actor));
  const isOvertaken = () => revisionOf(plan) > revision;

  for (const wave of wavesOf(isUndo({ revision }) ? steps.toReversed() : steps))
    await together(
      wave.filter(({ waitsAt }) => waitsAt === undefined || !isOvertaken()),
      (step) => unlessDeleted(step, advanceStep(plan, step, revision, check)),
    );
  if (plan.seconds > 0 && game.user.isGM && !isOvertaken()) await moveClock(plan.id, revision, plan.seconds, plan.time);
  // A giver's receipt stays open until the delivery has landed, and what waits is kept until it is done.
  await together(steps, (step) => unlessDeleted(step, resume(step.actor, step.receipt)));
  if (plan.waiting && steps[0]) await tidyUp(steps[0].actor);
}

function mustOwnParts(plan: Plan, revision: number): void {
  for (const { step } of partsOfOthers(plan, revision)) {
    if (!step) throw new Refusal("clockIsGms");
    mustOwn(step.actor);
  }
}

function mustBeFresh(plan: Plan): void {
  const expired = expiredStep(plan);
  if (expired) throw new Refusal("expired", { name: nameOf(expired.actor) });
}

/** Undoes the parts that the plan's undoer could not write, or that landed after the undo. */
export async function followUndo(plan: Plan): Promise<void> {
  const revision = revisionOf(plan);
  const behind = planParts(plan).filter((part) => !isAt(part, revision));
  const mayFollow = behind.every(({ step, waits }) => waits || step?.followsUndo);
  if (revision % 2 === 1 && behind.some(({ isMine }) => isMine) && mayFollow) await advance(plan, revision);
}

/** Carries out what is left of a plan. If a step is refused, the earlier steps are undone. */
export function runPlan(plan: Plan): Promise<void> {
  return once(`run ${plan.id}`, async () => {
    const revision = Math.max(0, revisionOf(plan));
    mustBeFresh(plan);
    mustOwnParts(plan, revision);
    try {
      await advance(plan, revision);
    } catch (error) {
      const isRefused = error instanceof Refusal && error.reason !== "underWay" && !isUndo({ revision });
      if (isRefused && ["doing", "undoing"].includes(progressOfPlan(plan))) await advance(plan, undoRevision(plan));
      throw error;
    }
    await followUndo(plan);
  });
}

/** Carries out a plan that may have been undone before. */
export async function redoPlan(plan: Plan): Promise<void> {
  const revision = revisionOf(plan);
  if (revision % 2 !== 1) return runPlan(plan);
  mustOwnParts(plan, revision + 1);
  await advance(plan, revision + 1);
}

function mustBeUndoable(plan: Plan): void {
  if (["none", "unstarted", "failed"].includes(progressOfPlan(plan))) throw new Refusal("nothingToUndo");
  mustBeFresh(plan);
  const gone = missingFromHandover(plan);
  if (gone) throw new Refusal("deleted", { name: gone.name });
  mustOwnParts(plan, undoRevision(plan));
}

function mustAllBeUnused(steps: readonly LiveStep[]): void {
  for (const [actor, own] of Map.groupBy(steps, (step) => step.actor))
    mustBeUnused(
      actor,
      own.flatMap(({ receipt }) => actor.system.receipts.standing(receipt) ?? []),
    );
}

/** Undoes some plans, in the order given. All are checked before any is undone. Idempotent. */
export function undoPlans(plans: readonly Plan[]): Promise<void> {
  return once(`undo ${plans.map(({ id }) => id).join()}`, async () => {
    const due = plans.filter((plan) => progressOfPlan(plan) !== "undone");
    due.forEach(mustBeUndoable);
    const steps = due.filter((plan) => progressOfPlan(plan) !== "undoing").flatMap(liveSteps);
    mustAllBeUnused(steps);
    // Something may be used while the Undo waits for a lock.
    for (const plan of due) await advance(plan, undoRevision(plan), (step) => mustAllBeUnused([step]));
  });
}
