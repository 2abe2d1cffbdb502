/** The one way to change an actor or its items. */

import type { Receipt } from "../data/ledger/receipts.js";
import type { Change } from "../data/ledger/schema.js";
import { type AnyActor, type AnyItem, isOurActor } from "../data/lookup.js";
import type { StoredData, ValueAt } from "../data/patch.js";
import { announce } from "../foundry/hooks.js";
import { update, updateUnlessEmpty } from "./documents.js";
import { Draft, type Settable } from "./draft.js";
import { isOnActor, writeEdits } from "./edits.js";
import { mustWrite } from "./guards.js";
import { announceApplied, hitOf } from "./hits.js";
import { record, recordUndo } from "./record.js";
import { inTurn } from "./lock.js";

/** A change that sets fields of one document, or one status, is a single write, and needs no receipt. */
function isOneWrite({ amounts, items, claim, edits }: Change): boolean {
  const places = new Set(edits.map((edit) => (isOnActor(edit) ? "" : edit.item || edit.path)));
  return amounts.length + items.length === 0 && claim === "" && places.size <= 1;
}

/** The turn on which a name is next done, or with 1, next undone. */
export function nextTurn(receipts: readonly Receipt[], parity: 0 | 1): number {
  const next = Math.max(-1, ...receipts.map(({ turn }) => turn)) + 1;
  return next % 2 === parity ? next : next + 1;
}

interface Naming {
  /** Names something that happens once. While a change of this name stands, another does nothing. */
  name?: string;
  cardTime?: number;
  /** It takes the place of another change of the same name that is made at the same time. */
  outranks?: boolean;
}

/**
 * Changes an actor, whole or not at all. `describe` runs in the actor's turn, so it sees every earlier write from this
 * client, and may throw a `Refusal`. Resolves to the receipt, or to null if there was no need for one.
 */
export async function change<Of extends AnyActor>(
  actor: Of,
  describe: (draft: Draft<Of>) => void,
  { name, cardTime = 0, outranks = false }: Naming = {},
): Promise<Receipt | null> {
  mustWrite(actor);
  const receipt = await inTurn(actor, async () => {
    const { receipts, tallies } = actor.system;
    if (name && receipts.standing(name)) return null;
    const draft = new Draft(actor);
    describe(draft);
    if (name || !isOneWrite(draft.change)) {
      const filed = name ?? foundry.utils.randomID();
      const turn = nextTurn(receipts.named(filed), 0) + (outranks ? 2 : 0);
      return record(actor, draft.change, { name: filed, turn, cardTime });
    }
    if (draft.change.edits.some(({ item }) => item !== "")) await updateUnlessEmpty(actor, tallies.noteBasis());
    await writeEdits(actor, draft.change.edits);
    return null;
  });
  announceApplied(actor, receipt);
  return receipt;
}

/** Takes a named change back, once. */
export async function undoChange(actor: AnyActor, name: string): Promise<void> {
  mustWrite(actor);
  const undone = await inTurn(actor, async () => {
    const { receipts } = actor.system;
    const done = receipts.standing(name);
    if (!done) return null;
    const shown = hitOf(actor, done);
    await recordUndo(actor, { name, turn: nextTurn(receipts.named(name), 1), cardTime: done.cardTime });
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

/** Runs a write to the Active Effects of an actor or an item, in the actor's turn. */
export function changeEffects<Result>(holder: AnyActor | AnyItem, write: () => Promise<Result>): Promise<Result> {
  mustWrite(holder);
  const actor: unknown = holder instanceof Actor ? holder : holder.actor;
  return isOurActor(actor) ? inTurn(actor, write) : write();
}
