/** Reading, writing and reversing the fields and statuses that a change sets. */

import { isUndo, type Receipt } from "../data/ledger/receipts.js";
import { type Edit, STATUS_PATH } from "../data/ledger/schema.js";
import type { AnyActor } from "../data/lookup.js";
import { isSame, type Patch } from "../data/patch.js";
import { isRecord } from "../foundry/migrations/source.js";
import { unlessBeaten, update, updateUnlessEmpty } from "./documents.js";
import { setStatus } from "./statuses.js";

type Place = Pick<Edit, "item" | "path">;

const isStatus = ({ path }: Place): boolean => path.startsWith(STATUS_PATH);

export const EFFECT_PATH = "effects.";

/** The switch of an Active Effect, which is true while it is disabled. */
const isEffect = ({ path }: Place): boolean => path.startsWith(EFFECT_PATH);

const effectAt = (actor: AnyActor, { item, path }: Place) =>
  (item ? actor.items.get(item) : actor)?.effects.get(path.slice(EFFECT_PATH.length));

/** An edit of the actor's own data, which can travel with its receipt. */
export const isOnActor = (edit: Place): boolean => edit.item === "" && !isStatus(edit) && !isEffect(edit);

const decode = (json: string): unknown => (json === "" ? undefined : JSON.parse(json));

export const patchOf = (edits: readonly Edit[]): Patch =>
  Object.fromEntries(edits.map(({ path, after }) => [path, decode(after)]));

/** What is stored there now, as JSON. */
export function valueNow(actor: AnyActor, place: Place): string {
  if (isStatus(place)) return `${actor.statuses.has(place.path.slice(STATUS_PATH.length))}`;
  if (isEffect(place)) return `${effectAt(actor, place)?.disabled ?? ""}`;
  const source = (place.item ? actor.items.get(place.item) : actor)?._source;
  return JSON.stringify(foundry.utils.getProperty(source ?? {}, place.path)) ?? "";
}

/** One write for the actor, and one for each item, effect and status. Whatever has gone is passed over. */
export async function writeEdits(actor: AnyActor, edits: readonly Edit[]): Promise<void> {
  await updateUnlessEmpty(actor, patchOf(edits.filter(isOnActor)));
  for (const [id, own] of Map.groupBy(
    edits.filter((edit) => !isEffect(edit)),
    ({ item }) => item,
  )) {
    const item = actor.items.get(id);
    if (item) await unlessBeaten(update(item, patchOf(own)), () => !actor.items.has(id));
  }
  for (const edit of edits.filter(isEffect)) {
    const effect = effectAt(actor, edit);
    if (effect) await unlessBeaten(update(effect, { disabled: edit.after === "true" }), () => !effectAt(actor, edit));
  }
  for (const { path, after } of edits.filter(isStatus))
    await setStatus(actor, path.slice(STATUS_PATH.length), after === "true");
}

export const isNumeric = ({ before, after }: Edit): boolean =>
  [before, after].every((json) => typeof decode(json) === "number");

export const editAt = ({ edits }: Pick<Receipt, "edits">, { item, path }: Place): Edit | undefined =>
  edits.find((edit) => edit.item === item && edit.path === path);

/** Whether a later change that still stands has set the same field. */
export function isOverridden({ system: { receipts } }: AnyActor, receipt: Receipt, edit: Edit): boolean {
  const later = receipts.all.slice(receipts.all.indexOf(receipt) + 1);
  return later.some((other) => editAt(other, edit) && receipts.stands(other));
}

/** What a field held before an edit. An earlier edit that was undone meanwhile could not reset the field, so go back past it. */
function valueBefore({ system: { receipts } }: AnyActor, receipt: Receipt, edit: Edit): string {
  let value = edit.before;
  for (const earlier of receipts.all.slice(0, receipts.all.indexOf(receipt)).reverse()) {
    const other = isUndo(earlier) || receipts.verdictOn(earlier) !== "granted" ? undefined : editAt(earlier, edit);
    if (!other) continue;
    if (receipts.stands(earlier)) break;
    if (other.after === value && (receipts.latest(earlier.name)?.order ?? 0) >= receipt.order) value = other.before;
  }
  return value;
}

/** An edit as it has to be made now. If a number has changed since planning, apply the same delta. */
export const fromNow = (actor: AnyActor, edit: Edit): Edit => rebased(edit, valueNow(actor, edit));

/** The same edit, starting from another value. */
export function rebased(edit: Edit, now: string): Edit {
  const [before, after, present] = [edit.before, edit.after, now].map(decode);
  const moves = typeof before === "number" && typeof after === "number" && typeof present === "number";
  return { ...edit, before: now, after: moves && present !== before ? `${present + after - before}` : edit.after };
}

/** Whether a stored value is what was written. Storing fills in the blank fields that a write left out. */
function holds(stored: unknown, written: unknown): boolean {
  if (written === undefined) return stored === undefined;
  if (!isRecord(stored) || !isRecord(written)) return isSame(stored, written);
  return Object.entries(stored).every(([key, value]) => (key in written ? holds(value, written[key]) : !value));
}

/** The edits that undo a receipt's. A number gets the opposite delta. Any other field that was set since is left alone. */
export function reversed(actor: AnyActor, receipt: Receipt): Edit[] {
  return receipt.edits.flatMap((edit) => {
    const now = valueNow(actor, edit);
    if (now === edit.before && actor.system.receipts.isOpen(receipt)) return [];
    if ([edit.before, edit.after, now].every((json) => typeof decode(json) === "number"))
      return [fromNow(actor, { ...edit, before: edit.after, after: edit.before })];
    const stays = !holds(decode(now), decode(edit.after)) || isOverridden(actor, receipt, edit);
    return stays ? [] : [{ ...edit, before: now, after: valueBefore(actor, receipt, edit) }];
  });
}

export const PLACE_PATH = "system.place.hex";
