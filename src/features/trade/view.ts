import { t } from "../../foundry/text/i18n.js";
import { creditsText, priceText } from "../../foundry/text/labels.js";
import { type CardOf, nameOn } from "../../state/card.js";
import { progressOf } from "../../state/progress.js";
import { type Block, type CardView, outcome } from "../../ui/cards/blocks.js";
import { undoBlock } from "../../ui/cards/plan-blocks.js";
import { cardPresenter } from "../../ui/cards/registry.js";
import { present } from "../../ui/widgets.js";
import { chargeLines } from "./charges.js";

function tradeView(card: CardOf<"trade">): CardView<"undo"> {
  const { title, subject, charges, balance, profit } = card.system;
  const account = {
    label: t("Trade.balance", { name: nameOn(card, subject) }),
    value: priceText(balance),
    strong: true,
  };
  return {
    title,
    rules: "money",
    blocks: present<Block<"undo">>(
      { lines: [...chargeLines(charges), account] },
      profit !== null &&
        progressOf(card) !== "undone" && {
          verdict: {
            ...outcome(profit >= 0, t(profit < 0 ? "Trade.loss" : "Trade.profit")),
            aside: creditsText(profit),
          },
        },
      undoBlock(card, progressOf(card) !== "none"),
    ),
  };
}

export const tradePresenter = cardPresenter(tradeView, {});
