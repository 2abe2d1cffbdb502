import { lastCopyOf } from "../../../data/ledger/stock.js";
import { actorAt } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { priceText } from "../../../foundry/text/labels.js";
import { isAsking } from "../../../state/card-plans.js";
import { type CardOf, nameOn } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { askingBlock, undoBlock } from "../../../ui/cards/plan-blocks.js";
import { cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { allowTransfer } from "./actions.js";

type Transfer = CardOf<"transfer">;

/** An owner of the giver is shown what would really move, whatever the card's author has called it. */
function goodsLines({ system: { from, goods, credits } }: Transfer): Line[] {
  const giver = actorAt(from.uuid);
  const labels = goods.map(({ id, name, quantity }) => {
    const real = giver?.isOwner && (giver.items.get(id) ?? lastCopyOf(id, giver.system.receipts));
    return `${formatNumber(quantity)} × ${real ? real.name : name}`;
  });
  return present(...labels, credits > 0 && priceText(credits)).map((label) => ({ label, strong: true }));
}

function transferView(card: Transfer): CardView<"allow" | FrameAction> {
  const { from, to, among, shares } = card.system;
  const progress = progressOf(card);
  const hasMoved = !isAsking(card) && ["done", "expired", "none"].includes(progress);
  const lines = [
    ...goodsLines(card),
    { label: t("Dialog.from"), value: nameOn(card, from) },
    ...(among.length > 0
      ? shares.map((share) => ({ label: nameOn(card, share.to), value: priceText(share.credits) }))
      : [{ label: t("Dialog.to"), value: nameOn(card, to) }]),
  ];
  return {
    title: t("Card.transfer"),
    tag: isAsking(card) ? t("Card.askingGm") : "",
    blocks: present<Block<"allow" | FrameAction>>(
      { lines },
      askingBlock(card, t("Card.completeMove")),
      hasMoved && { verdict: outcome(true, t("Card.move.done")) },
      progress === "declined" && { verdict: outcome(false, t("Card.move.declined")) },
      undoBlock(
        card,
        [from, to, ...among].every(({ uuid }) => actorAt(uuid)?.isOwner),
      ),
    ),
  };
}

export const transferPresenter = cardPresenter(transferView, { allow: allowTransfer });
