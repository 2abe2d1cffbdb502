import { t } from "../../../foundry/text/i18n.js";
import { USUAL_TERMS } from "../../../rules/money.js";
import type { CardOf } from "../../../state/card.js";
import { choicesOf } from "../../../ui/fields.js";
import { ask, field, pick } from "../../../ui/form-dialog.js";
import { type Order, postShop } from "./actions.js";

export function postShopDialog(basket: readonly Order[]): Promise<CardOf<"shop"> | null> {
  const stocks = basket.length > 0 ? ["limited", "listed", "everything"] : ["everything"];
  const fields = [
    field("name", "text", "", { wide: true }),
    field("asks", "whole", USUAL_TERMS.asks, { min: 0, unit: t("Unit.percent") }),
    field("pays", "whole", USUAL_TERMS.pays, { min: 0, unit: t("Unit.percent") }),
    field("maxTl", "whole", null, { min: 0, optional: true }),
    pick(
      "stock",
      choicesOf(stocks, (key) => t(`Shop.stock.${key}`)),
      stocks[0] ?? "",
      { wide: true },
    ),
  ];
  return ask({
    title: t("Shop.post"),
    groups: [{ fields, text: basket.length > 0 ? "" : t("Shop.stockHint") }],
    submit: t("Shop.post"),
    run: (answers) =>
      postShop({
        name: answers.text("name"),
        asks: answers.number("asks"),
        pays: answers.number("pays"),
        maxTl: answers.text("maxTl") === "" ? null : answers.number("maxTl"),
        stock: answers.text("stock") === "everything" ? [] : basket,
        limited: answers.text("stock") === "limited",
      }),
  });
}
