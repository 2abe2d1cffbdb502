/** The two steps of a handover: take from the giver, and deliver what the giver's receipt says was taken. */

import type { Receipt } from "../../data/ledger/receipts.js";
import { stockOf } from "../../data/ledger/stock.js";
import { type AnyActor, isPerson, isStack, type Stack } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { copyOf, type Draft, type ItemData } from "../../state/draft.js";
import { wholeNumber } from "../../state/guards.js";

/** How much there is to hand over. An effect's credits are only lent. */
export const heldBy = (giver: AnyActor, item: Stack | null): number =>
  item ? item.system.quantity : giver.system.tallies.of("credits").value;

export function mustHold(giver: AnyActor, item: Stack | null, amount: number): void {
  const held = heldBy(giver, item);
  if (wholeNumber(amount, 1) > held) throw new Refusal("notThatMany", { name: giver.name, held });
}

/** The stack that a card names, or null for credits. */
export function stackNamed(giver: AnyActor, { item: id, itemName }: { item: string; itemName: string }): Stack | null {
  const item: unknown = id ? giver.items.get(id) : null;
  if (item !== null && !isStack(item)) throw new Refusal("deleted", { name: itemName });
  return item;
}

export function take(draft: Draft, item: Stack | null, amount: number, receiver: string): void {
  mustHold(draft.actor, item, amount);
  if (item) draft.addTo(item, -amount);
  else draft.add("credits", -amount);
  draft.change.receiver = receiver;
}

/** What arrives of a stack. The opened box stays with the giver for as long as they keep any. */
export function arriving(item: Stack, quantity: number, giver: AnyActor, keepsSome: boolean): ItemData {
  if (item.type === "gear") return copyOf(item, { quantity, ...(keepsSome && { used: 0 }) });
  if (item.type === "weapon")
    return copyOf(item, { quantity, mount: { stored: isPerson(giver) || item.system.mount.stored } });
  return copyOf(item, { quantity });
}

/** The item as it was when it left. */
export function stackTaken({ items: [taken] }: Receipt): Stack | null {
  const item: unknown = taken && new Item.implementation(JSON.parse(taken.data));
  return isStack(item) ? item : null;
}

/** An item arrives with the name of the receipt as its id, so it arrives once. */
export function deliver(draft: Draft, giver: AnyActor | null, name: string): void {
  const taken = giver?.system.receipts.standing(name);
  const [drawn] = taken?.amounts ?? [];
  if (!giver || !taken || !drawn || taken.receiver !== draft.actor.uuid) throw new Refusal("takenBack");
  const item = stackTaken(taken);
  if (item) draft.addItem(arriving(item, -drawn.amount, giver, stockOf(giver, drawn.tally).value > 0), name);
  else draft.add("credits", -drawn.amount);
}
