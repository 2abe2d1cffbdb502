import type { ItemData } from "../../../data/items/copy.js";
import { type AnyActor, isCraft, isStack, type Stack } from "../../../data/lookup.js";
import { askingPrice } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import { type CardOf, isCardOf } from "../../../state/card.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { arrivalData, listPrice, mustSuit, receive } from "../../inventory/index.js";
import type { Charge } from "../card.js";
import type { Good } from "./card.js";

export type Offer = CardOf<"loot"> | CardOf<"shop">;

export const isOffer = (message: unknown): message is Offer => isCardOf(message, "loot") || isCardOf(message, "shop");

const MOST_GOODS = 200;

export function goodsOf(stacks: readonly [item: Stack, quantity: number | null][]): Good[] {
  if (stacks.length > MOST_GOODS) throw new Refusal("tooManyGoods", { limit: MOST_GOODS });
  return stacks.map(([item, quantity], index) => ({
    id: `g${index}`,
    name: item.name,
    data: JSON.stringify(arrivalData(item, { quantity: 1 })),
    quantity,
  }));
}

/** An item that is stored nowhere. */
export function stackFrom(data: ItemData): Stack {
  const item: unknown = Reflect.construct(Item.implementation, [data]);
  if (!isStack(item)) throw new Refusal("deleted", { name: data.name });
  return item;
}

export const itemOfGood = ({ data }: Good): Stack => stackFrom(JSON.parse(data));

/** It arrives stowed, unless it is a gun that only a craft can use. */
export const arrivesReady = (item: Stack, buyer: AnyActor): boolean =>
  isCraft(buyer) && item.type === "weapon" && item.system.mount.only;

/** Puts goods on a draft, and returns what they cost at some percent of their list price. */
export function supply(draft: Draft, item: Stack, quantity: number, percent: number, id?: string): Charge {
  mustSuit(item, draft.actor);
  receive(draft, item, { quantity: wholeNumber(quantity, 1), ready: arrivesReady(item, draft.actor), id });
  return { name: item.name, quantity, credits: 0 - askingPrice(listPrice(item, draft.actor), quantity, percent) };
}
