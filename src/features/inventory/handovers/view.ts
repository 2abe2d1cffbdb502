import { actorAt, idOf } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { type CardOf, mayEdit, nameOn } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, buttons, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { undoBlock } from "../../../ui/cards/plan-blocks.js";
import { cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Maybe, present } from "../../../ui/widgets.js";
import { completeTransfer, declineTransfer, isWaitingForGm } from "./actions.js";
import { stackTaken } from "./steps.js";

type Transfer = CardOf<"transfer">;

const ACTIONS = { completeTransfer, declineTransfer };

type Action = keyof typeof ACTIONS | FrameAction;

/** Whoever could move it is shown what would really move, whatever the card's author has called it. */
function goodsOf(card: Transfer): string {
  const { from, item, itemName, amount } = card.system;
  if (!item) return t("Sheet.price", { price: formatNumber(amount) });
  const giver = actorAt(from.uuid);
  const taken = giver?.system.receipts.named(idOf(card))[0];
  const real = giver?.isOwner && (taken ? stackTaken(taken) : giver.items.get(item));
  return `${formatNumber(amount)} × ${real ? real.name : itemName}`;
}

function outcomeBlocks(card: Transfer): Maybe<Block<Action>>[] {
  const { state, from, to } = card.system;
  const progress = progressOf(card);
  if (isWaitingForGm(card)) {
    return [
      buttons(
        game.user.isGM && { action: "completeTransfer", style: "main", label: t("Card.completeMove") },
        mayEdit(card) && { action: "declineTransfer", label: t(game.user.isGM ? "Card.decline" : "Card.withdraw") },
      ),
    ];
  }
  if (progress === "none" || progress === "expired")
    return [{ verdict: outcome(state === "done", t(`Card.move.${state === "done" ? state : "declined"}`)) }];
  const mayUndo = [from, to].every(({ uuid }) => actorAt(uuid)?.isOwner);
  return [progress === "done" && { verdict: outcome(true, t("Card.move.done")) }, undoBlock(card, mayUndo, "done")];
}

function transferView(card: Transfer): CardView<Action> {
  const { from, to } = card.system;
  const lines = [
    { label: goodsOf(card), strong: true },
    { label: t("Dialog.from"), value: nameOn(card, from) },
    { label: t("Dialog.to"), value: nameOn(card, to) },
  ];
  return {
    title: t("Card.transfer"),
    tag: isWaitingForGm(card) ? t("Card.askingGm") : "",
    blocks: present<Block<Action>>({ lines }, ...outcomeBlocks(card)),
  };
}

export const transferPresenter = cardPresenter(transferView, ACTIONS);
