import { formatNumber, t } from "../../foundry/text/i18n.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { type Block, buttons, type CardView, outcome } from "../../ui/cards/blocks.js";
import { present } from "../../ui/widgets.js";

export function transferView(card: CardOf<"transfer">): CardView {
  const { from, to, itemName, amount, state } = card.system;
  const what = itemName ? `${formatNumber(amount)} × ${itemName}` : t("Sheet.price", { price: formatNumber(amount) });
  const open = buttons(
    game.user.isGM && { action: "completeTransfer", style: "main", label: t("Card.completeMove") },
    mayEdit(card) && { action: "declineTransfer", label: t(game.user.isGM ? "Card.decline" : "Card.withdraw") },
  );
  return {
    title: t("Card.transfer"),
    tag: state === "open" ? t("Card.askingGm") : "",
    blocks: present<Block>(
      {
        lines: [
          { label: what, strong: true },
          { label: t("Dialog.from"), value: from.name },
          { label: t("Dialog.to"), value: to.name },
        ],
      },
      state === "open" ? open : { verdict: outcome(state === "done", t(`Card.move.${state}`)) },
    ),
  };
}
