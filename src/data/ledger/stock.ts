/** The count of a stack of items. Its receipts are on the actor, because the item may leave. */

import { type Tally, UNBOUNDED } from "../../rules/tally.js";
import { count, group, integer, list, text, type Values } from "../fields.js";
import { type AnyActor, isStack } from "../lookup.js";
import type { Receipts } from "./receipts.js";

export const stockSchema = () => ({
  quantity: count(1),
  /** The receipts that the quantity includes. */
  counted: list(group({ key: text(), amount: integer() })),
  /** The last overwrite of the quantity, as a delta. */
  typed: group({ key: text(), amount: integer(), order: count() }),
});
export type StoredStock = Values<typeof stockSchema>;

/** A stack that has no history, for a copy of an item. */
export const freshStock = (quantity: number): StoredStock => ({
  quantity,
  counted: [],
  typed: { key: "", amount: 0, order: 0 },
});

/** The quantity can be below 0 while a draw waits for its verdict. */
export function settleStock(id: string, { quantity, counted, typed }: StoredStock, receipts: Receipts): Tally {
  // A quantity has no bounds, so each delta has moved it in full.
  const lines = counted.map(({ key, amount }) => ({ key, amount, moved: amount, before: 0, after: 0 }));
  const overwrites = typed.key ? [{ ...typed, backdated: true }] : [];
  return receipts.settle(id, { value: quantity, counted: lines }, UNBOUNDED, overwrites);
}

export const storedStock = ({ value, counted }: Tally): Omit<StoredStock, "typed"> => ({
  quantity: Math.max(0, value),
  counted: counted.map(({ key, amount }) => ({ key, amount })),
});

/** The newest copy of an item that a receipt holds. */
export const lastCopyOf = (id: string, receipts: Receipts): { name: string; system: StoredStock } | null =>
  JSON.parse(
    receipts.all.flatMap(({ items }) => items).findLast((item) => item.id === id && item.data)?.data ?? "null",
  );

/** How many an actor has in one stack, even if its item has gone or has yet to be created. */
export function stockOf(actor: AnyActor, id: string): Tally {
  const { receipts } = actor.system;
  const item: unknown = actor.items.get(id);
  return isStack(item)
    ? item.system.stock
    : settleStock(id, lastCopyOf(id, receipts)?.system ?? freshStock(0), receipts);
}

/** Whether a stack's count may yet change by a verdict. */
export const isInDoubt = (id: string, receipts: Receipts): boolean =>
  receipts
    .touching(id)
    .some(({ name }) => receipts.named(name).some((receipt) => receipts.verdictOn(receipt) === "waiting"));
