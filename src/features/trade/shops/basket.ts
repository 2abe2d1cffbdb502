/** The basket of a shop's window: what it holds, costs and weighs. */

import type { Budget } from "../../../data/actors/starship.js";
import { type AnyActor, creditsOf } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { creditsText, priceText } from "../../../foundry/text/labels.js";
import { exact, SLOTS_TO_A_TON } from "../../../rules/craft.js";
import { sum } from "../../../rules/modifiers.js";
import type { ListRow } from "../../../ui/sections.js";
import { type Button, type Chip, iconButton, present } from "../../../ui/widgets.js";
import { arrivesReady } from "../../inventory/index.js";
import { type Basket, type Order, slotsIn } from "./actions.js";
import { type Counter, needsOf, priceAt } from "./table.js";

export const MOST_OF_ONE = 9999;

const after = (label: string, { value, max }: Budget, more: number): Chip => ({
  label,
  value: `${formatNumber(exact(value + more))} / ${formatNumber(max)}`,
  ...(value + more > max && { tone: "bad" }),
});

function loadAfter(buyer: AnyActor, basket: Basket): Chip[] {
  if (buyer.type === "character") {
    const { readied, stowed } = buyer.system.load;
    return [
      after(t("Sheet.readied"), readied, slotsIn(basket, buyer, true)),
      after(t("Sheet.stowed"), stowed, slotsIn(basket, buyer, false)),
    ];
  }
  if (buyer.type !== "starship") return [];
  const fitted = basket.buys.filter(({ item }) => item.type === "fitting" || arrivesReady(item, buyer));
  const removed = basket.sales.filter(({ item }) => item.type !== "weapon" || !item.system.mount.stored);
  const budgets = (["power", "mass", "hardpoints"] as const).map((key) => {
    const needs = (orders: Order[]) => sum(orders.map(({ item, quantity }) => needsOf(item, buyer, quantity)[key]));
    return after(t(`Sheet.${key}`), buyer.system.build[key], needs(fitted) - needs(removed));
  });
  return [...budgets, after(t("Sheet.holdTons"), buyer.system.hold, slotsIn(basket, buyer, false) / SLOTS_TO_A_TON)];
}

const creditsFor = (counter: Counter, { item, quantity }: Order): number =>
  priceAt(counter, item, quantity) * (counter.selling ? 1 : -1) + 0;

function orderRow(counter: Counter, order: Order): ListRow<"quantity" | "remove"> {
  const {
    key,
    item: { name },
    quantity,
    stock,
  } = order;
  return {
    name: counter.selling ? t("Shop.selling", { name }) : name,
    fields: [
      {
        change: "quantity",
        key,
        type: "amount",
        label: t("Sheet.quantityOf", { name }),
        value: quantity,
        min: 0,
        max: Math.min(stock, MOST_OF_ONE),
      },
    ],
    cells: [creditsText(creditsFor(counter, order))],
    buttons: [iconButton("remove", t("Shop.remove", { name }), "xmark", key)],
  };
}

export function basketView({ buyer, shop }: Counter, basket: Basket): object {
  const sides = [basket.buys, basket.sales].flatMap((orders, index) =>
    orders.map((order) => [{ buyer, shop, selling: index > 0 }, order] as const),
  );
  const total = sum(sides.map(([counter, order]) => creditsFor(counter, order)));
  const balance = buyer && creditsOf(buyer) + total;
  const buttons = present<Button<"postShop" | "takeFree" | "pay">>(
    game.user.isGM && { action: "postShop", label: t("Shop.post") },
    buyer &&
      !shop &&
      basket.buys.length > 0 &&
      basket.sales.length === 0 && { action: "takeFree", label: t("Dialog.takeFree") },
    buyer &&
      sides.length > 0 && {
        action: "pay",
        style: "main",
        label: t(total > 0 ? "Shop.receive" : "Shop.pay", { price: priceText(Math.abs(total)) }),
      },
  );
  return {
    orders: sides.map(([counter, order]) => orderRow(counter, order)),
    hint: t(buyer ? "Shop.emptyBasket" : "Shop.stockHint"),
    chips:
      buyer && balance !== null
        ? [
            { label: t("Sheet.credits"), value: formatNumber(balance), ...(balance < 0 && { tone: "bad" }) },
            ...loadAfter(buyer, basket),
          ]
        : [],
    buttons,
  };
}
