/** A number on an item, such as the rounds spent, is an edit and not a tally. Two edits of one at once are put in line. */
import type { Receipt, Receipts } from "../data/ledger/receipts.js";
import type { Edit, StoredReceipt } from "../data/ledger/schema.js";
import type { AnyActor } from "../data/lookup.js";
import { update } from "./documents.js";
import { editAt, isNumeric, rebased } from "./edits.js";
import { waitFor } from "./queue.js";

const countersIn = ({ edits }: StoredReceipt): Edit[] => edits.filter((edit) => edit.item !== "" && isNumeric(edit));

/** Call it as a receipt lands. It finds the earlier changes to the same numbers that the receipt had not seen finished. */
export const unseenEditors = ({ system: { receipts } }: AnyActor, receipt: Receipt, seen: Receipts): Receipt[] =>
  receipts.all.filter((other) => {
    const wasFinished = seen.get(other.key) && !seen.isOpen(other);
    return other.name !== receipt.name && !wasFinished && countersIn(receipt).some((edit) => editAt(other, edit));
  });

/** Waits for those changes to finish, and then applies the receipt's deltas to the values that they have left. */
export async function rebase(actor: AnyActor, receipt: Receipt, earlier: readonly Receipt[]): Promise<void> {
  for (const other of earlier) await waitFor(other.user, () => actor.system.receipts.isOpen(other));
  const { receipts } = actor.system;
  const granted = receipts.all.filter(
    (other) => earlier.some(({ key }) => key === other.key) && receipts.verdictOn(other) === "granted",
  );
  const edits = receipt.edits.map((edit) => {
    const last = countersIn(receipt).includes(edit) && granted.flatMap((other) => editAt(other, edit) ?? []).at(-1);
    return last ? rebased(edit, last.after) : edit;
  });
  const path = `system.ledger.receipts.${receipt.key}`;
  if (granted.length > 0) await update(actor, { [`${path}.edits`]: edits, [`${path}.order`]: receipts.nextOrder });
}
