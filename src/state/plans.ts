/** Check, record, commit: a card stores what is to be done, and then each step is written under a name of its own. */

import type { StoredStep } from "../data/card-fields.js";
import { isUndo, type Receipt } from "../data/ledger/receipts.js";
import type { AnyActor } from "../data/lookup.js";
import { announce } from "../foundry/hooks.js";
import { mustBeInWorld, nameOf, subjectOf } from "../foundry/map/names.js";
import { figureOf } from "../foundry/map/tokens.js";
import { Refusal } from "../rules/refusal.js";
import { type Card, type CardOf, postedAt, type Step } from "./card.js";
import { nextTurn } from "./change.js";
import { moveClock } from "./clock.js";
import { Draft } from "./draft.js";
import { mustOwn, mustWrite } from "./guards.js";
import { announceApplied, hitOf } from "./hits.js";
import { announceRoll, createCard, type NewCard } from "./post.js";
import {
  expiredStep,
  isUnfinished,
  type LiveStep,
  liveSteps,
  ownsPlan,
  progressOf,
  receiptsOf,
  turnOfPlan,
} from "./progress.js";
import { once } from "./queue.js";
import { type Filing, record, recordUndo } from "./record.js";
import { resume } from "./resume.js";
import { inTurn } from "./lock.js";

const filingOf = (card: Card, { receipt }: Step, turn: number): Filing => ({
  name: receipt,
  turn,
  cardTime: card.system.plannedAt ?? postedAt(card),
});

/** Writes a step on one turn, in the actor's turn, unless someone already has. Resolves to the receipt if we did. */
async function writeStep(card: Card, step: LiveStep, turn: number): Promise<Receipt | null> {
  const { actor } = step;
  const { receipts } = actor.system;
  if ((receipts.latest(step.receipt)?.turn ?? -1) > turn) return null;
  const written = receiptsOf(step).find((receipt) => receipt.turn === turn);
  if (written) {
    const verdict = receipts.verdictOn(written);
    if (verdict !== "granted") throw new Refusal(verdict === "refused" ? "takenBack" : "underWay");
    return null;
  }
  if (isUndo({ turn })) return recordUndo(actor, filingOf(card, step, turn)).then(() => null);
  const draft = new Draft(actor);
  step.describe(draft);
  return record(actor, draft.change, filingOf(card, step, turn));
}

/** Brings every step to one turn. An undo goes backwards, so a receiver gives up before a giver gets back. */
async function advance(card: Card, turn: number): Promise<void> {
  const steps = liveSteps(card);
  for (const { actor } of steps) mustOwn(actor);
  const undoing = isUndo({ turn });
  // First, because only the steps show whether the plan is finished.
  if (turnOfPlan(steps) < turn && card.system.movesClock) await moveClock(card.system.clock, undoing);
  for (const step of undoing ? steps.toReversed() : steps) {
    const { actor, receipt } = step;
    if (receiptsOf(step).some((one) => one.turn === turn)) await resume(actor, receipt);
    const undone = undoing && hitOf(actor, actor.system.receipts.standing(receipt) ?? null);
    announceApplied(actor, await inTurn(actor, () => writeStep(card, step, turn)));
    if (undone) announce("undoDamage", actor, undone);
  }
  // A giver's receipt stays open until the delivery has landed.
  for (const { actor, receipt } of undoing ? [] : steps) await resume(actor, receipt);
}

const undoTurn = (steps: readonly LiveStep[]): number => {
  const turn = turnOfPlan(steps);
  return turn % 2 === 1 ? turn : nextTurn(steps.flatMap(receiptsOf), 1);
};

/** If a step cannot be written, those before it are taken back. */
async function orNothing(card: Card, run: () => Promise<unknown>): Promise<void> {
  try {
    await run();
  } catch (error) {
    const refused = error instanceof Refusal && error.reason !== "underWay";
    if (refused && isUnfinished(card) && ownsPlan(card)) await advance(card, undoTurn(liveSteps(card)));
    throw error;
  }
}

function mustBeFresh(card: Card): void {
  const expired = expiredStep(card);
  if (expired) throw new Refusal("expired", { name: nameOf(expired.actor) });
}

/** Carries out a card's plan, or what is left of it. It repeats nothing, whoever else is doing the same. */
export function runPlan(card: Card): Promise<void> {
  return once(`run ${card.id}`, async () => {
    mustBeFresh(card);
    const turn = Math.max(0, turnOfPlan(liveSteps(card)));
    await (isUndo({ turn }) ? advance(card, turn) : orNothing(card, () => advance(card, turn)));
  });
}

/** Carries a plan out again after it has been undone. */
export async function redoPlan(card: Card): Promise<void> {
  const turn = turnOfPlan(liveSteps(card));
  await (turn % 2 === 1 ? advance(card, turn + 1) : runPlan(card));
}

export function undoPlan(card: Card): Promise<void> {
  return once(`undo ${card.id}`, async () => {
    if (["none", "unstarted", "failed"].includes(progressOf(card))) throw new Refusal("nothingToUndo");
    mustBeFresh(card);
    await advance(card, undoTurn(liveSteps(card)));
  });
}

function stepOf({ actor, change }: Pick<Draft, "actor" | "change">): StoredStep {
  mustBeInWorld(actor);
  return { ...subjectOf(figureOf(actor)), change };
}

/** Posts a card with a step for each draft that does anything, and then carries them out. */
export async function postWithPlan<Type extends Card["type"]>(
  data: NewCard<Type>,
  drafts: readonly Pick<Draft, "actor" | "change" | "isEmpty">[],
): Promise<CardOf<Type>> {
  const acting = drafts.filter(({ isEmpty }) => !isEmpty);
  // A plan that only moves the clock still needs a receipt.
  const stepping = acting.length === 0 && "clock" in data.system ? drafts.slice(0, 1) : acting;
  const card = await createCard(data, stepping.map(stepOf));
  await runPlan(card as Card);
  announceRoll(card);
  return card;
}

/**
 * Posts a card with one step. `prepare` runs in the actor's turn, so what it checks still holds when the step is
 * written, however fast the user clicks.
 */
export async function postInTurn<Of extends AnyActor, Type extends Card["type"]>(
  actor: Of,
  prepare: (draft: Draft<Of>) => NewCard<Type>,
): Promise<CardOf<Type>> {
  const card = await inTurn(actor, async () => {
    const draft = new Draft(actor);
    const data = prepare(draft);
    if (!draft.isEmpty) mustWrite(actor);
    // A card cannot find an actor in a compendium again, so that change is made first and has no step.
    if (actor.pack && !draft.isEmpty)
      await record(actor, draft.change, { name: foundry.utils.randomID(), turn: 0, cardTime: 0 });
    const posted = await createCard(data, draft.isEmpty || actor.pack ? [] : [stepOf(draft)]);
    for (const step of liveSteps(posted as Card)) await writeStep(posted as Card, step, 0);
    return posted;
  });
  announceRoll(card);
  return card;
}

/** Posts a card that costs something, such as a round or Effort. `cost` may refuse, before `roll` and again after it. */
export async function postWithCost<Of extends AnyActor, Type extends Card["type"]>(
  actor: Of,
  cost: (draft: Draft<Of>) => void,
  roll: () => Promise<NewCard<Type>>,
): Promise<CardOf<Type>> {
  cost(new Draft(actor));
  const card = await roll();
  return postInTurn(actor, (draft) => {
    cost(draft);
    return card;
  });
}
