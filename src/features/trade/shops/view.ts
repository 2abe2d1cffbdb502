import { percent, t } from "../../../foundry/text/i18n.js";
import { listText } from "../../../foundry/text/labels.js";
import { type CardOf, mayEdit } from "../../../state/card.js";
import { type Block, buttons, type CardView, note } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter } from "../../../ui/cards/registry.js";
import { actingFigures } from "../../../ui/click.js";
import { whom } from "../../../ui/whom.js";
import { type Line, present } from "../../../ui/widgets.js";
import { chargeName } from "../charges.js";
import { stacksOn } from "../piles/card.js";
import { takenBlocks } from "../piles/view.js";
import { toggleShop } from "./actions.js";
import { showShop } from "./window.js";

const ACTIONS = {
  async enter(card, _key, click) {
    const [{ actor }] = await whom(
      { role: "actors", one: true, suits: ({ isOwner }) => isOwner },
      actingFigures(click),
    );
    return showShop(actor, card);
  },
  toggleShop,
} satisfies CardActions<CardOf<"shop">>;
type Action = keyof typeof ACTIONS | "undo";

/** The card names only the first few. */
const SHOWN_GOODS = 8;

function stockText(card: CardOf<"shop">): string {
  const { holder, limited } = card.system;
  if (!holder) return t("Shop.stock.everything");
  const names = stacksOn(card).map(({ name, system }) => chargeName({ name, quantity: limited ? system.quantity : 1 }));
  const shown = present(
    ...names.slice(0, SHOWN_GOODS),
    names.length > SHOWN_GOODS && t("Shop.more", { count: names.length - SHOWN_GOODS }),
  );
  return listText(shown) || t("Shop.soldOut");
}

function shopView(card: CardOf<"shop">): CardView<Action> {
  const { title, terms, maxTl, closed, holder } = card.system;
  const lines = present<Line>(
    { label: t("Shop.asks"), value: percent(terms.asks / 100) },
    { label: t("Shop.pays"), value: percent(terms.pays / 100) },
    maxTl !== null && { label: t("Dialog.maxTl"), value: `${maxTl}` },
  );
  return {
    title,
    icon: "store",
    tag: closed ? t("Shop.closed") : "",
    rules: "money",
    watches: present(holder),
    blocks: present<Block<Action>>(
      note(stockText(card)),
      { lines },
      buttons<Action>(
        !closed && card.author?.isGM && { action: "enter", style: "main", label: t("Shop.enter") },
        mayEdit(card) && { action: "toggleShop", label: t(closed ? "Shop.reopen" : "Shop.close") },
      ),
      ...takenBlocks(card, t("Shop.sold")),
    ),
  };
}

export const shopPresenter = cardPresenter(shopView, ACTIONS);
