/** The count of a stack of items. Its receipts are on the actor, because the item may leave. */

import { type Tally, UNBOUNDED } from "../../rules/tally.js";
import { count, group, integer, text, type Values } from "../fields.js";
import { type AnyActor, isStack } from "../lookup.js";
import type { Receipts } from "./receipts.js";
import { countedField } from "./schema.js";

export const stockSchema = () => ({
  quantity: count(1),
  /** The receipts that the quantity includes. */
  counted: countedField(),
  /** The last quantity that was written outright, as the difference that it made. */
  typed: group({ key: text(), amount: integer(), order: count() }),
});
export type StoredStock = Values<typeof stockSchema>;

/** A stack that has no history, for a copy of an item. */
export const freshStock = (quantity: number): StoredStock => ({
  quantity,
  counted: [],
  typed: { key: "", amount: 0, order: 0 },
});

/** It can be below 0 while a draw waits for its verdict. */
export function settleStock(id: string, { quantity, counted, typed }: StoredStock, receipts: Receipts): Tally {
  return receipts.settle(id, { value: quantity, counted }, UNBOUNDED, typed.key ? [{ ...typed, typed: true }] : []);
}

/** The newest copy of an item that a receipt holds. */
export const lastCopyOf = (id: string, receipts: Receipts): { system: StoredStock } | null =>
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
