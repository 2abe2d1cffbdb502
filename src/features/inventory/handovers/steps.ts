/** The two steps of a handover: take from the giver, and deliver what the giver's receipt says was taken. */

import type { Subject } from "../../../data/card-fields.js";
import type { Receipt } from "../../../data/ledger/receipts.js";
import { stockOf } from "../../../data/ledger/stock.js";
import { actorAt, type AnyActor, creditsOf, isStack, type Stack } from "../../../data/lookup.js";
import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { receive } from "../arrival.js";

/** How much there is to hand over. An effect's credits are only lent. */
export const heldBy = (giver: AnyActor, item: Stack | null): number => (item ? item.system.quantity : creditsOf(giver));

export function mustHold(giver: AnyActor, item: Stack | null, amount: number): void {
  const held = heldBy(giver, item);
  // A refusal would tell a player what a stranger carries, so then the GM's client is the first to check.
  if (wholeNumber(amount, 1) > held && knowsNumbers(giver.uuid))
    throw new Refusal("notThatMany", { name: nameOf(giver), held });
}

/** The stack that a card names, or null for credits. */
export function stackNamed(giver: AnyActor, { item: id, itemName }: { item: string; itemName: string }): Stack | null {
  const item: unknown = id ? giver.items.get(id) : null;
  if (item !== null && !isStack(item)) throw new Refusal("deleted", { name: itemName });
  return item;
}

export function take(draft: Draft, item: Stack | null, amount: number, receiver: Subject): void {
  mustHold(draft.actor, item, amount);
  if (item) draft.addTo(item, -amount);
  else draft.add("credits", -amount);
  Object.assign(draft.change, { receiver: receiver.uuid, note: t("Account.to", { name: receiver.name }) });
}

/** The item as it was when it left. */
export function stackTaken({ items: [taken] }: Receipt): Stack | null {
  const item: unknown = taken && new Item.implementation(JSON.parse(taken.data));
  return isStack(item) ? item : null;
}

/** An item arrives stowed. The name of the receipt is its id, so it arrives once. */
export function deliver(draft: Draft, from: Subject, name: string): void {
  const giver = actorAt(from.uuid);
  const taken = giver?.system.receipts.standing(name);
  const [drawn] = taken?.amounts ?? [];
  if (!giver || !taken || !drawn || taken.receiver !== draft.actor.uuid) throw new Refusal("takenBack");
  draft.change.note = t("Account.from", { name: from.name });
  const item = stackTaken(taken);
  // The opened box stays with the giver for as long as they keep any.
  const unopened = stockOf(giver, drawn.tally).value > 0;
  if (item) receive(draft, item, { quantity: -drawn.amount, ready: false, unopened, id: name });
  else draft.add("credits", -drawn.amount);
}
