/** Finishing what a reload or a lost connection cut short. */

import type { Receipt } from "../data/ledger/receipts.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import { nextTurn, undoChange } from "./change.js";
import { cardOfReceipt, isReturned } from "./progress.js";
import { awaitsDelivery, complete, recordUndo, refuse } from "./record.js";
import { inTurn } from "./lock.js";

/** How long a writer who is online gets to record a verdict, before it is taken back. */
const VERDICT_WAIT = 2000;
const LOOK_EVERY = 100;

const isWaiting = ({ system: { receipts } }: AnyActor, key: string): boolean => {
  const receipt = receipts.get(key);
  return receipt !== undefined && receipts.verdictOn(receipt) === "waiting";
};

async function waitForVerdict(actor: AnyActor, { key, user }: Receipt): Promise<void> {
  for (let waited = 0; waited < VERDICT_WAIT; waited += LOOK_EVERY) {
    if (!isWaiting(actor, key) || !game.users.get(user)?.active) return;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
  }
}

/** With its card gone, nobody can finish a handover. A delivery may still be on its way, so that is undone first. */
async function voidDelivery(actor: AnyActor, receipt: Receipt): Promise<void> {
  const receiver = actorAt(receipt.receiver);
  if (!receiver?.isOwner || cardOfReceipt(receipt) || !awaitsDelivery(actor, receipt)) return;
  await inTurn(receiver, async () => {
    const turn = nextTurn([receipt, ...receiver.system.receipts.named(receipt.name)], 1);
    if (!isReturned(receipt)) await recordUndo(receiver, { ...receipt, turn });
  });
}

/** Resolves to whether the receipt had no verdict, and so was taken back. */
async function finishReceipt(actor: AnyActor, key: string): Promise<boolean> {
  const takenBack = isWaiting(actor, key);
  if (takenBack) await refuse(actor, key);
  const receipt = actor.system.receipts.get(key);
  if (!receipt || !actor.system.receipts.isOpen(receipt)) return false;
  const hasNoReceiver = awaitsDelivery(actor, receipt) && !actorAt(receipt.receiver);
  const isVoid = !cardOfReceipt(receipt) && isReturned(receipt) && actor.system.receipts.stands(receipt);
  if (hasNoReceiver || isVoid) {
    await recordUndo(actor, { ...receipt, turn: nextTurn(actor.system.receipts.named(receipt.name), 1) });
  }
  await complete(actor, receipt);
  return takenBack;
}

/** Finishes an actor's open receipts, or those of one name. Resolves to whether any was taken back. */
export async function resume(actor: AnyActor, name?: string): Promise<boolean> {
  const { receipts } = actor.system;
  let takenBack = false;
  for (const receipt of (name ? receipts.named(name) : receipts.all).filter((one) => receipts.isOpen(one))) {
    await waitForVerdict(actor, receipt);
    await voidDelivery(actor, actor.system.receipts.get(receipt.key) ?? receipt);
    if (await inTurn(actor, () => finishReceipt(actor, receipt.key))) takenBack = true;
  }
  return takenBack;
}

/** Gives a giver back what its receiver has given up, where the Undo was cut short between the two. */
export async function takeBackReturned(actor: AnyActor): Promise<void> {
  const { receipts } = actor.system;
  for (const { name } of receipts.all.filter((one) => isReturned(one) && receipts.stands(one)))
    await undoChange(actor, name);
}
