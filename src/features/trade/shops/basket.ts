/** The basket of a shop's window: what it holds, costs and weighs. */

import { type AnyActor, creditsOf } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { creditsText, priceText } from "../../../foundry/text/labels.js";
import { sum } from "../../../rules/modifiers.js";
import { USUAL_TERMS } from "../../../rules/money.js";
import { Draft, foreseen } from "../../../state/draft.js";
import type { ListRow } from "../../../ui/sections.js";
import { budgetChip, type Button, type Chip, iconButton, present } from "../../../ui/widgets.js";
import { hullProblem } from "../../inventory/index.js";
import { type Basket, fill, type Order } from "./actions.js";
import { type Counter, priceAt } from "./table.js";

export const MOST_OF_ONE = 9999;

/** The buyer's limits, as the purchase would leave them. */
function loadAfter(buyer: AnyActor, basket: Basket): Chip[] {
  const draft = new Draft(buyer);
  fill(draft, basket, USUAL_TERMS);
  const after = draft.isEmpty ? buyer : foreseen(draft);
  if (after.type === "character")
    return (["readied", "stowed"] as const).map((key) => budgetChip(t(`Sheet.${key}`), after.system.load[key]));
  if (after.type !== "starship") return [];
  const { build, hold } = after.system;
  return [
    ...(["power", "mass", "hardpoints"] as const).map((key) => budgetChip(t(`Sheet.${key}`), build[key])),
    budgetChip(t("Sheet.holdTons"), hold),
  ];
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
    sub: counter.selling ? "" : hullProblem(order.item, counter.buyer),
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
