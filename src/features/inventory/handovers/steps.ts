/** A handover has two steps: take from the giver, and deliver what the giver's receipt says was taken. */
import { count, group, list, text } from "../../../data/fields.js";
import { boughtFor } from "../../../data/items/fitting.js";
import { amountOf } from "../../../data/ledger/receipts.js";
import { stockOf } from "../../../data/ledger/stock.js";
import { actorAt, type AnyActor, creditsOf, idOf, isPile, isStack, type Stack } from "../../../data/lookup.js";
import type { Subject } from "../../../data/subject.js";
import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import type { HullClass } from "../../../rules/craft.js";
import { fixedId } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { mustSuit } from "../actions.js";
import { arrivesReady, receive } from "../arrival.js";

export const goodsField = () => list(group({ id: text(), name: text(), quantity: count() }));

/** Some of one of the giver's stacks. The name is for once the stack has gone. */
export interface Goods {
  id: string;
  name: string;
  quantity: number;
}

export const goodsOf = (item: Stack, quantity = item.system.quantity): Goods => ({
  id: idOf(item),
  name: item.name,
  quantity,
});

/** How much there is to hand over. An effect's credits are only lent. */
export const amountHeld = (giver: AnyActor, item: Stack | null): number =>
  item ? item.system.quantity : creditsOf(giver);

export function mustHold(giver: AnyActor, item: Stack | null, amount: number): void {
  const held = amountHeld(giver, item);
  // A refusal would tell a player what a stranger carries, so then the GM's client is the first to check.
  if (wholeNumber(amount, 1) > held && knowsNumbers(giver.uuid))
    throw new Refusal("notThatMany", { name: nameOf(giver), held });
}

export function take(draft: Draft, goods: readonly Goods[], credits: number, receiver: Subject): void {
  const to = actorAt(receiver.uuid);
  for (const { id, name, quantity } of goods) {
    const item: unknown = draft.actor.items.get(id);
    if (!isStack(item)) throw new Refusal("deleted", { name });
    if (to) mustSuit(item, to);
    mustHold(draft.actor, item, quantity);
    draft.addTo(item, -quantity);
  }
  if (credits > 0 || goods.length === 0) mustHold(draft.actor, null, credits);
  draft.add("credits", -credits);
  Object.assign(draft.change, { receiver: receiver.uuid, note: t("Account.to", { name: receiver.name }) });
}

const hullOf = (actor: AnyActor): HullClass | "" => (actor.type === "starship" ? actor.system.hullClass : "");

export interface Delivery {
  /** Each item as it was when it left. */
  stacks: { item: Stack; quantity: number }[];
  credits: number;
}

/** Items arrive stowed, unless only a craft can use them. Their ids follow from the receipt's name, so they arrive once. */
export function deliver(draft: Draft, from: Subject, name: string): Delivery {
  const giver = actorAt(from.uuid);
  const taken = giver?.system.receipts.standing(name);
  if (!giver || taken?.receiver !== draft.actor.uuid) throw new Refusal("takenBack");

  const copies = new Map(taken.items.map(({ id, data }) => [id, data]));
  const stacks = [...copies].map(([id, data]) => {
    const item: unknown = new Item.implementation(JSON.parse(data));
    if (!isStack(item)) throw new Refusal("takenBack");
    if (item.type === "fitting")
      item.updateSource({ system: { boughtFor: boughtFor(item, hullOf(giver), hullOf(draft.actor)) } });
    const quantity = -amountOf(taken, id);
    // The opened box stays with the giver for as long as they keep any.
    const unopened = stockOf(giver, id).value > 0;
    receive(draft, item, {
      quantity,
      ready: isPile(giver) && arrivesReady(item, draft.actor),
      unopened,
      id: fixedId(name, id),
    });
    return { item, quantity };
  });
  draft.change.note = t("Account.from", { name: from.name });
  return { stacks, credits: -amountOf(taken, "credits") };
}
