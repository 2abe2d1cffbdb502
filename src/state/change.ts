/** The one way to change an actor or its items. */

import { nextRevision, type Receipt } from "../data/ledger/receipts.js";
import type { Change } from "../data/ledger/schema.js";
import { type AnyActor, type AnyItem, idOf, isOurActor } from "../data/lookup.js";
import type { StoredData, ValueAt } from "../data/patch.js";
import { announce } from "../foundry/hooks.js";
import { remove, unlessBeaten, update, updateUnlessEmpty } from "./documents.js";
import { Draft, type Settable } from "./draft.js";
import { isOnActor, writeEdits } from "./edits.js";
import { mustWrite } from "./guards.js";
import { announceApplied, hitOf } from "./hits.js";
import { withActorLock } from "./lock.js";
import { record, recordUndo } from "./record.js";

/** A change that sets fields of one document, or one status, is a single write, and needs no receipt. */
function isOneWrite({ amounts, items, exclusive, edits }: Change): boolean {
  const places = new Set(edits.map((edit) => (isOnActor(edit) ? "" : edit.item || edit.path)));
  return amounts.length + items.length === 0 && exclusive === "" && places.size <= 1;
}

interface Naming {
  /** Names something that happens once. While a change of this name stands, another does nothing. */
  name?: string;
  cardTime?: number;
  /** If another change of the same name is made at the same time, this one wins. */
  outranks?: boolean;
}

/**
 * Changes an actor, whole or not at all. `describe` runs under the actor's lock, so it sees every earlier write from this
 * client, and may throw a `Refusal`. Resolves to the receipt, or to null if there was no need for one.
 */
export async function change<Of extends AnyActor>(
  actor: Of,
  describe: (draft: Draft<Of>) => void,
  { name, cardTime = 0, outranks = false }: Naming = {},
): Promise<Receipt | null> {
  mustWrite(actor);
  const receipt = await withActorLock(actor, async () => {
    const { receipts, tallies } = actor.system;
    if (name && receipts.standing(name)) return null;
    const draft = new Draft(actor);
    describe(draft);
    if (name || !isOneWrite(draft.change)) {
      const filed = name ?? foundry.utils.randomID();
      const revision = nextRevision(receipts.named(filed), 0) + (outranks ? 2 : 0);
      return record(actor, draft.change, { name: filed, revision, cardTime });
    }
    if (draft.change.edits.some(({ item }) => item !== "")) await updateUnlessEmpty(actor, tallies.noteBasis());
    await writeEdits(actor, draft.change.edits);
    return null;
  });
  announceApplied(actor, receipt);
  return receipt;
}

/** Undoes a named change. Idempotent. */
export async function undoChange(actor: AnyActor, name: string): Promise<void> {
  mustWrite(actor);
  const undone = await withActorLock(actor, async () => {
    const { receipts } = actor.system;
    const done = receipts.standing(name);
    if (!done) return null;
    const shown = hitOf(actor, done);
    await recordUndo(actor, { name, revision: nextRevision(receipts.named(name), 1), cardTime: done.cardTime });
    return shown;
  });
  if (undone) announce("undoDamage", actor, undone);
}

/** Changes one field of an item, wherever the item is. */
export function changeItem<Of extends AnyItem, At extends Settable<Of>>(
  item: Of,
  path: At,
  value: ValueAt<StoredData<Of>, At>,
): Promise<unknown> {
  return saveField(item, path, value);
}

/** Saves a field that a form names, which the compiler cannot check. */
export function saveField(document: AnyActor | AnyItem, path: string, value: unknown): Promise<unknown> {
  mustWrite(document);
  if (document instanceof Actor) return change(document, (draft) => draft.setFromForm(null, path, value));
  const holder: unknown = document.actor;
  if (!isOurActor(holder)) return update(document, { [`system.${path}`]: value });
  return change(holder, (draft) => draft.setFromForm(document, path, value));
}

/** Runs a write that needs no receipt, such as one to an Active Effect, under its actor's lock. */
export function changeEmbedded<Result>(holder: AnyActor | AnyItem, write: () => Promise<Result>): Promise<Result> {
  mustWrite(holder);
  const actor: unknown = holder instanceof Actor ? holder : holder.actor;
  return isOurActor(actor) ? withActorLock(actor, write) : write();
}

/** Deletes an item as its owner could in Foundry's own ways, so that the same listeners hear of it. */
export function deleteItem(item: AnyItem): Promise<unknown> {
  const { actor } = item;
  return changeEmbedded(item, () => unlessBeaten(remove(item), () => !actor?.items.has(idOf(item))));
}
