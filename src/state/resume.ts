/** Finishing what a reload or a lost connection cut short. */

import { nextRevision, type Receipt } from "../data/ledger/receipts.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import { undoChange } from "./change.js";
import { withActorLock } from "./lock.js";
import { cardOfReceipt, isReturned, returnedReceipts } from "./progress.js";
import { waitFor } from "./queue.js";
import { awaitsDelivery, complete, recordUndo, refuse } from "./record.js";

const isWaiting = ({ system: { receipts } }: AnyActor, key: string): boolean => {
  const receipt = receipts.get(key);
  return receipt !== undefined && receipts.verdictOn(receipt) === "waiting";
};

/** Nobody can finish a handover that has no card. Its delivery may still be on the way, so void the delivery first. */
async function voidDelivery(actor: AnyActor, receipt: Receipt): Promise<void> {
  const receiver = actorAt(receipt.receiver);
  if (!receiver?.isOwner || cardOfReceipt(receipt) || !awaitsDelivery(actor, receipt)) return;
  await withActorLock(receiver, async () => {
    const revision = nextRevision([receipt, ...receiver.system.receipts.named(receipt.name)], 1);
    if (!isReturned(receipt)) await recordUndo(receiver, { ...receipt, revision });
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
    await recordUndo(actor, { ...receipt, revision: nextRevision(actor.system.receipts.named(receipt.name), 1) });
  }
  await complete(actor, receipt);
  return takenBack;
}

/** Finishes an actor's open receipts, or those of one name. Resolves to whether any was taken back. */
export async function resume(actor: AnyActor, name?: string): Promise<boolean> {
  const { receipts } = actor.system;
  let takenBack = false;
  for (const receipt of (name ? receipts.named(name) : receipts.all).filter((one) => receipts.isOpen(one))) {
    await waitFor(receipt.user, () => isWaiting(actor, receipt.key));
    await voidDelivery(actor, actor.system.receipts.get(receipt.key) ?? receipt);
    if (await withActorLock(actor, () => finishReceipt(actor, receipt.key))) takenBack = true;
  }
  return takenBack;
}

/** Finishes each Undo that has reached a handover's receiver but not this actor, its giver. */
export async function takeBackReturned(actor: AnyActor): Promise<void> {
  for (const { name } of returnedReceipts(actor)) await undoChange(actor, name);
}
