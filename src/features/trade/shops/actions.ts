import { type AnyActor, isStarship } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { limitedText } from "../../../rules/formula.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { Draft } from "../../../state/draft.js";
import { mustBeGm, mustEdit, wholeNumber } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import { post } from "../../../state/post.js";
import {
  arrivalData,
  arrivesReady,
  type Goods,
  goodsOf,
  mustStow,
  mustSuit,
  receive,
  warningOfLimits,
} from "../../inventory/index.js";
import { postTrade, type Trade } from "../actions.js";
import type { Charge } from "../card.js";
import { book } from "../charges.js";
import { chargeFor, sell } from "../piles/claim-steps.js";
import { postClaim } from "../piles/claims.js";
import { createPile, mustFitOnPile } from "../piles/pile.js";
import { openShops, portFor, type Shop, termsOf, type Ware } from "./wares.js";

export type Order = Ware & { quantity: number };

export interface Basket {
  buys: Order[];
  sales: Order[];
}

const goodsIn = (orders: readonly Order[]): Goods[] => orders.map(({ item, quantity }) => goodsOf(item, quantity));

function supply(draft: Draft, { item, quantity }: Order, percent: number): Charge {
  mustSuit(item, draft.actor);
  receive(draft, item, { quantity: wholeNumber(quantity, 1), ready: arrivesReady(item, draft.actor) });
  return chargeFor(item, quantity, draft.actor, percent);
}

/** Puts a basket's goods on a draft, and returns what they come to. */
export function fill(draft: Draft, { buys, sales }: Basket, { asks, pays }: ReturnType<typeof termsOf>): Charge[] {
  return [...buys.map((order) => supply(draft, order, asks)), ...goodsIn(sales).map((sale) => sell(draft, sale, pays))];
}

function describe(draft: Draft, basket: Basket, shop: Shop, free: boolean): Trade {
  const charges = fill(draft, basket, { ...termsOf(shop), ...(free && { asks: 0 }) });
  mustStow(draft);
  if (isStarship(draft.actor) && !shop) draft.usePlace();
  return { occasion: free ? "free" : "shop", charges, place: shop?.system.name ?? "" };
}

/** A basket goes through whole or not at all. One that buys from a limited stock is a claim on the shop's pile. */
export async function checkOut(
  buyer: AnyActor,
  basket: Basket,
  shop: Shop,
  { free = false, anywhere = false } = {},
): Promise<void> {
  if (shop && !openShops().includes(shop)) throw new Refusal("noLongerThere");
  const port = anywhere ? null : portFor(buyer, shop);
  if (port?.shop === false) throw new Refusal("noShopHere", { place: port.name });
  if (basket.buys.length + basket.sales.length === 0) throw new Refusal("emptyBasket", { name: nameOf(buyer) });
  if (!shop?.system.limited || basket.buys.length === 0)
    return warningOfLimits(buyer, () => postTrade(buyer, (draft) => describe(draft, basket, shop, free)));

  const trial = new Draft(buyer);
  const { charges } = describe(trial, basket, shop, false);
  book(trial, "", charges);
  return postClaim(shop, buyer, { goods: goodsIn(basket.buys), sales: goodsIn(basket.sales) }, charges);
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

export async function postShop({ name, asks, pays, maxTl, stock, limited }: Stall): Promise<CardOf<"shop">> {
  mustBeGm();
  mustFitOnPile(stock);
  const terms = { asks: wholeNumber(asks, 0), pays: wholeNumber(pays, 0) };
  const id = foundry.utils.randomID();
  const title = limitedText(name);
  const items = stock.map(({ item, quantity }, sort) => ({
    ...arrivalData(item, { quantity: limited ? wholeNumber(quantity, 1) : 1 }),
    sort,
  }));
  const pile =
    stock.length > 0 && (await createPile(title || t("Trade.shop"), { card: id, isSample: !limited }, { items }));
  const system = { name: title, holder: pile ? pile.uuid : "", limited: limited && stock.length > 0, terms, maxTl };
  return post(newCard("shop", system, { mode: "public", id }));
}

export function toggleShop(card: CardOf<"shop">): Promise<void> {
  mustEdit(card);
  return updateCard(card, { closed: !card.system.closed });
}
