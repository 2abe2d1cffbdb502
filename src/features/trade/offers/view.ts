import { t } from "../../../foundry/text/i18n.js";
import { listText, priceText } from "../../../foundry/text/labels.js";
import { type CardOf, cardWithId, mayEdit, nameOn } from "../../../state/card.js";
import { type Block, buttons, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { iconButton, type Line, present } from "../../../ui/widgets.js";
import { chargeName } from "../charges.js";
import type { Taking } from "./card.js";
import { withdraw } from "./claims.js";
import { isOffer, type Offer } from "./goods.js";

const goodsNames = ({ system: { goods } }: Offer, takes: Taking["takes"]): string[] =>
  takes.map(({ good, quantity }) => chargeName({ name: goods.find(({ id }) => id === good)?.name ?? "", quantity }));

/** Who has taken what. */
export const moveLines = (card: Offer): Line<"undo">[] =>
  card.system.standing.map(([id, { to, takes, credits }]) => {
    const goods = listText(present(...goodsNames(card, takes), credits > 0 && priceText(credits)));
    const label = t("Trade.note", { title: nameOn(card, to), charges: goods });
    return {
      label,
      button: mayEdit(card) ? iconButton("undo", t("Loot.putBack", { move: label }), "rotate-left", id) : undefined,
    };
  });

function claimView(card: CardOf<"claim">): CardView<"withdraw"> {
  const { offer: id, to, takes, refusal } = card.system;
  const offer = cardWithId(id);
  const wanted = isOffer(offer) ? goodsNames(offer, takes).map((label) => ({ label })) : [];
  return {
    title: t("Loot.claim"),
    tag: refusal ? "" : t("Card.askingGm"),
    blocks: present<Block<"withdraw">>(
      { lines: [{ label: nameOn(card, to), strong: true }, ...wanted] },
      refusal && { verdict: outcome(false, t("Card.notDone")) },
      { note: refusal || t("Loot.waits") },
      buttons(!refusal && mayEdit(card) && { action: "withdraw", label: t("Card.withdraw") }),
    ),
  };
}

export const claimPresenter = cardPresenter(claimView, { withdraw });
