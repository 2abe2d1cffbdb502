import { actingFigures } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { actorOf } from "../../../state/arguments.js";
import type { Feature } from "../../../ui/feature.js";
import { whom } from "../../../ui/whom.js";
import { OfferCard } from "../offers/card.js";
import { putBack } from "../offers/moves.js";
import { shopPresenter } from "./view.js";
import { showShop } from "./window.js";

/** For the selected token or the user's character. A GM who has neither stocks a shop to post. */
async function openShop(buyer?: unknown): Promise<void> {
  if (buyer) return showShop(actorOf(buyer));
  if (game.user.isGM && actingFigures().length === 0) return showShop(null);
  const [{ actor }] = await whom({ role: "actors", one: true }, actingFigures());
  return showShop(actor);
}

export const shopsFeature = {
  cards: {
    shop: {
      model: OfferCard,
      presenter: shopPresenter,
      async undo(card, move) {
        if (!move) throw new Refusal("nothingToUndo");
        await putBack(card, move);
      },
    },
  },
  commands: { shop: { examples: ["/shop"], run: () => openShop() } },
  sheetActions: { shop: (actor) => showShop(actor) },
  api: { openShop },
} satisfies Feature;
