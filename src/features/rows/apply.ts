import type { Receipt } from "../../data/ledger/receipts.js";
import { actorAt, type AnyActor, isStarship } from "../../data/lookup.js";
import { SHARES } from "../../rules/hits.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { undoingLifts } from "../../rules/tally.js";
import { redoCardPlan, undoWhole } from "../../state/card-plans.js";
import { type Card, postedAt } from "../../state/card.js";
import { change, undoChange } from "../../state/change.js";
import { spendAbility } from "../../state/class-ability.js";
import type { Draft } from "../../state/draft.js";
import { giveEffect } from "../../state/given-effects.js";
import { oneOf, ownedActorAt } from "../../state/guards.js";
import { addHit, doesAnything, type Hit, proposeHit } from "../../state/hits.js";
import { mayUndo, partsOfOthers, revisionOf } from "../../state/plan.js";
import { progressOf } from "../../state/progress.js";
import { once } from "../../state/queue.js";
import { type Consequence, liveRows, standingReceipt, stateOf } from "../../state/rows.js";
import { rollSystemDie } from "../../state/ship-systems.js";
import { mustBeAbleToTake } from "./checks.js";
import { type ApplyOptions, hitFor, isOwned } from "./state.js";

/** Someone who can still be stabilised counts as living. */
const mustApply = (row: Consequence, actor: AnyActor, { stabilises, strain, share }: Hit): void =>
  mustBeAbleToTake(actor, stabilises || share === "cancelled" ? "anyone" : row.needs, strain);

/** The rows that this user may write. With none, it says what stands in the way of the first. */
function writableRows(card: Card, ids: readonly string[] | undefined): { row: Consequence; actor: AnyActor }[] {
  if (!card.isContentVisible) throw new Refusal("secretCard");
  const rows = liveRows(card).filter(({ target }) => ids?.includes(target.id) ?? true);
  const [first] = rows;
  if (!first) throw new Refusal("nothingToApply");
  const writable = rows.flatMap((row) => {
    const actor = actorAt(row.target.uuid);
    return actor?.isOwner && stateOf(card, row) !== "expired" ? [{ row, actor }] : [];
  });
  if (writable.length > 0) return writable;
  ownedActorAt(first.target);
  throw new Refusal("expired", { name: first.target.name });
}

/** An Undo and an Apply may cross. The hit then stands, and so does its cost. */
async function keepCostOfApplied(card: Card): Promise<void> {
  const hasCrossed = progressOf(card) === "undone" && card.system.consequences.some(standingReceipt);
  if (hasCrossed && partsOfOthers(card.system.plan, revisionOf(card.system.plan) + 1).length === 0)
    await redoCardPlan(card);
}

/** Every row is checked, and put to modules, before any is written. `cost` goes into each row's receipt. */
async function applyRows(card: Card, options: ApplyOptions, cost?: (draft: Draft) => void): Promise<void> {
  const share = oneOf(SHARES, options.share ?? "full");
  // A macro may apply a card again after undoing it, and that costs what it did.
  if (progressOf(card) === "undone" && card.isContentVisible) await redoCardPlan(card);
  const due = writableRows(card, options.rows).flatMap(({ row, actor }) => {
    const hit = hitFor(row, actor, { ...options, share });
    // A row that does nothing needs no receipt, unless someone asks for it by name, as for a battery's harmless hit.
    if (standingReceipt(row) || !(options.rows || doesAnything(hit))) return [];
    mustApply(row, actor, hit);
    return [{ row, actor, hit: proposeHit(actor, hit) }];
  });
  for (const [index, { actor, hit }] of due.entries()) {
    const earlier = due.slice(0, index).filter((other) => other.actor === actor);
    if (isStarship(actor))
      hit.systemDie = await rollSystemDie(actor, hit, sum(earlier.map((other) => other.hit.amount)));
  }
  const writes = due.map(({ row, actor, hit }) => {
    const describe = (draft: Draft) => {
      if (stateOf(card, row) === "expired") throw new Refusal("expired", { name: row.target.name });
      mustApply(row, actor, hit);
      cost?.(draft);
      addHit(draft, hit);
      if (hit.givesEffect) giveEffect(draft, row.payload, row.receipt);
    };
    return change(actor, describe, { name: row.receipt, cardTime: postedAt(card), outranks: share === "cancelled" });
  });
  await Promise.all(writes);
  await keepCostOfApplied(card);
}

export const applyDamage = (card: Card, options: ApplyOptions = {}): Promise<void> =>
  once(`apply ${card.id} ${options.rows?.join()}`, () => applyRows(card, options));

/** A warrior cancels a hit on themselves. */
export async function cancelHit(card: Card, rowId: string): Promise<void> {
  if (writableRows(card, [rowId]).some(({ row }) => standingReceipt(row))) throw new Refusal("alreadyApplied");
  await applyRows(card, { rows: [rowId], share: "cancelled" }, (draft) => spendAbility(draft, "warrior"));
}

/** The times that someone was stabilised, and would not have needed to be without this hit. */
function rescuesAfter({ system: { receipts, tallies } }: AnyActor, hit: Receipt): Receipt[] {
  const { counted } = tallies.of("hp");
  return receipts.all.filter(
    (one) => one.hit.stabilises && receipts.stands(one) && undoingLifts(counted, hit.key, one.key),
  );
}

export async function undoDamage(card: Card, { rows }: Pick<ApplyOptions, "rows"> = {}): Promise<void> {
  const undone = writableRows(card, rows).map(async ({ row, actor }) => {
    const receipt = standingReceipt(row);
    for (const { name } of receipt ? rescuesAfter(actor, receipt) : []) await undoChange(actor, name);
    await undoChange(actor, row.receipt);
  });
  await Promise.all(undone);
}

/** Such a row may have been applied, and cannot be undone. */
const isLost = (card: Card, row: Consequence): boolean => ["deleted", "expired"].includes(stateOf(card, row));

/** Whether this user can give back what a card has spent. Whoever has seen a reroll's dice has had their use. */
export const mayTakeBack = (card: Card): boolean =>
  progressOf(card) === "done" &&
  mayUndo(card.system.plan) &&
  !card.system.answering?.replaces &&
  !card.system.consequences.some((row) => isLost(card, row));

/** The Undo of one row. With a blank key it is that of them all, and of whatever the card has spent. */
export async function undoRows(card: Card, key: string): Promise<void> {
  const takesBack = !key && card.isContentVisible && mayTakeBack(card);
  const applied = card.system.consequences.filter(standingReceipt);
  if (takesBack && applied.every(isOwned)) {
    if (applied.length > 0) await undoDamage(card);
    await undoWhole(card);
    return keepCostOfApplied(card);
  }
  if (progressOf(card) === "undone" && applied.length === 0) return;
  if (card.isContentVisible && liveRows(card).length === 0) throw new Refusal("nothingToUndo");
  await undoDamage(card, { rows: key ? [key] : undefined });
}
