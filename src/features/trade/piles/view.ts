import { actorAt } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { allow, isAsking } from "../../../state/card-plans.js";
import { type CardOf, mayEdit, nameOn } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, type CardView, note, outcome } from "../../../ui/cards/blocks.js";
import { askingBlock, undoBlock } from "../../../ui/cards/plan-blocks.js";
import { cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { iconButton, present } from "../../../ui/widgets.js";
import { chargeLines, chargeName } from "../charges.js";
import type { PileCard } from "./card.js";
import { takenFrom } from "./claims.js";

/** Who has taken what, under a heading. */
export function takenBlocks(card: PileCard, heading: string): Block<"undo">[] {
  const lines = takenFrom(card).map(({ name, note: label, receiver }) => ({
    label,
    button:
      mayEdit(card) && actorAt(receiver)
        ? iconButton("undo", t("Loot.putBack", { move: label }), "rotate-left", name)
        : undefined,
  }));
  return lines.length > 0 ? [{ note: heading }, { lines }] : [];
}

function claimView(card: CardOf<"claim">): CardView<"allow" | FrameAction> {
  const { to, goods, place, charges, refusal } = card.system;
  const wanted = charges.length > 0 ? chargeLines(charges) : goods.map((one) => ({ label: chargeName(one) }));
  return {
    title: place || t("Loot.claim"),
    tag: isAsking(card) ? t("Card.askingGm") : "",
    blocks: present<Block<"allow" | FrameAction>>(
      { lines: [{ label: nameOn(card, to), strong: true }, ...wanted] },
      progressOf(card) === "declined" && { verdict: outcome(false, t("Card.notDone")) },
      note(refusal || (isAsking(card) && t("Loot.waits"))),
      askingBlock(card),
      undoBlock(card, actorAt(to.uuid)?.isOwner ?? false),
    ),
  };
}

export const claimPresenter = cardPresenter(claimView, { allow });
