import { isUnchanged } from "../../data/items/identity.js";
import { amountOf } from "../../data/ledger/receipts.js";
import { type AnyActor, isStack, type Stack } from "../../data/lookup.js";
import { patchOf } from "../../state/edits.js";

/** An item that a receipt has brought, and that has been used or edited since. Undoing the receipt would undo that too. */
export function changedSince(actor: AnyActor, name: string): Stack | undefined {
  const receipt = actor.system.receipts.standing(name);
  const arrivals = (receipt?.items ?? []).filter(({ id }) => receipt && amountOf(receipt, id) > 0);
  return arrivals.flatMap(({ id, data }) => {
    const item: unknown = actor.items.get(id);
    const delivered = JSON.parse(data);
    foundry.utils.mergeObject(delivered, patchOf(receipt?.edits.filter((edit) => edit.item === id) ?? []));
    return isStack(item) && !isUnchanged(item, delivered) ? item : [];
  })[0];
}
