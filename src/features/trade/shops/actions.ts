import { type AnyActor, isPhysical } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { SLOTS_TO_A_TON } from "../../../rules/craft.js";
import { limitedText } from "../../../rules/formula.js";
import { sum } from "../../../rules/modifiers.js";
import { sellingPrice } from "../../../rules/money.js";
import { slotsFor } from "../../../rules/people.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { Draft } from "../../../state/draft.js";
import { mustBeGm, mustEdit, wholeNumber } from "../../../state/guards.js";
import { postCard, updateCard } from "../../../state/post.js";
import { listPrice, mustHaveRoom, warningOfLimits } from "../../inventory/index.js";
import { postTrade, type Trade } from "../actions.js";
import { book } from "../book.js";
import type { Charge } from "../card.js";
import { claim } from "../offers/claims.js";
import { arrivesReady, goodsOf, supply } from "../offers/goods.js";
import { openShops, type Shop, termsOf, type Ware } from "./wares.js";

export type Order = Ware & { quantity: number };

export interface Basket {
  buys: Order[];
  sales: Order[];
}

/** What some orders weigh, of those that are readied or mounted, or of the rest. */
export function slotsIn({ buys, sales }: Basket, buyer: AnyActor, ready: boolean): number {
  const slots = ({ item }: Order, quantity: number) =>
    isPhysical(item) ? slotsFor(item.system.encumbrance, quantity, item.system.bundled) : 0;
  const isReady = ({ item }: Order) =>
    isPhysical(item) &&
    (buyer.type === "starship" ? item.type === "weapon" && !item.system.mount.stored : item.system.readied);
  const gained = buys
    .filter(({ item }) => arrivesReady(item, buyer) === ready)
    .map((order) => slots(order, order.quantity));
  const lost = sales
    .filter((order) => isReady(order) === ready)
    .map((order) => slots(order, order.stock) - slots(order, order.stock - order.quantity));
  return sum(gained) - sum(lost);
}

function sell(draft: Draft, { item, key, quantity }: Order, percent: number): Charge {
  const held = draft.actor.items.has(key) ? item.system.quantity : 0;
  if (wholeNumber(quantity, 1) > held) throw new Refusal("notThatManyLeft", { name: item.name, left: held });
  draft.addTo(item, -quantity);
  return {
    name: item.name,
    quantity: -quantity,
    credits: sellingPrice(listPrice(item, draft.actor), quantity, percent),
  };
}

function describe(draft: Draft, basket: Basket, shop: Shop, free: boolean): Trade {
  const [{ actor }, { asks, pays }] = [draft, termsOf(shop)];
  const gearTons = slotsIn(basket, actor, false) / SLOTS_TO_A_TON;
  if (actor.type === "starship" && gearTons > 0) mustHaveRoom(actor, { gearTons });
  const charges = [
    ...basket.buys.map(({ item, quantity }) => supply(draft, item, quantity, free ? 0 : asks)),
    ...basket.sales.map((order) => sell(draft, order, pays)),
  ];
  return { occasion: free ? "free" : "shop", charges, place: shop?.system.name ?? "" };
}

/** What may run out is claimed from the shop's card, after the rest has been paid for. */
export async function checkOut(buyer: AnyActor, basket: Basket, shop: Shop, { free = false } = {}): Promise<void> {
  if (shop && !openShops().includes(shop)) throw new Refusal("offerClosed");
  if (basket.buys.length + basket.sales.length === 0) throw new Refusal("emptyBasket", { name: nameOf(buyer) });
  const whole = new Draft(buyer);
  book(whole, "", describe(whole, basket, shop, free).charges);
  const limited = basket.buys.filter(({ stock }) => stock < Infinity);
  const direct = { ...basket, buys: basket.buys.filter((order) => !limited.includes(order)) };
  if (direct.buys.length + direct.sales.length > 0)
    await warningOfLimits(buyer, () => postTrade(buyer, (draft) => describe(draft, direct, shop, free)));
  if (shop && limited.length > 0)
    await claim(shop, buyer, () => ({ takes: limited.map(({ key, quantity }) => ({ good: key, quantity })) }));
}

interface Stall {
  name: string;
  asks: number;
  pays: number;
  maxTl: number | null;
  /** Empty stocks all that each buyer can see. */
  stock: readonly Order[];
  /** It has only the quantities in `stock`. */
  limited: boolean;
}

export function postShop({ name, asks, pays, maxTl, stock, limited }: Stall): Promise<CardOf<"shop">> {
  mustBeGm();
  const goods = goodsOf(stock.map(({ item, quantity }) => [item, limited ? quantity : null]));
  const terms = { asks: wholeNumber(asks, 0), pays: wholeNumber(pays, 0) };
  return postCard("shop", { name: limitedText(name), goods, terms, maxTl }, { mode: "public" });
}

export function toggleShop(card: CardOf<"shop">): Promise<void> {
  mustEdit(card);
  return updateCard(card, { closed: !card.system.closed });
}
