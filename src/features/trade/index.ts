import { hooks } from "../../foundry/hooks.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { actorOf } from "../../state/arguments.js";
import { everyCard, isCardOf } from "../../state/card.js";
import { isGm } from "../../state/guards.js";
import { actingFigures, type Click, type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/prompts.js";
import { whom } from "../../ui/whom.js";
import { undoTrade } from "./actions.js";
import { deleteBill, payBill } from "./bills/actions.js";
import { billDialog } from "./bills/dialogs.js";
import { announceBills } from "./bills/due.js";
import { TradeCard } from "./card.js";
import { lootInto, lootSelected, undoLoot } from "./loot/actions.js";
import { lootPresenter } from "./loot/view.js";
import { ClaimCard, OfferCard } from "./offers/card.js";
import { putBack } from "./offers/moves.js";
import { claimPresenter } from "./offers/view.js";
import { finishOffer, grantClaim } from "./offers/watch.js";
import { shopPresenter } from "./shops/view.js";
import { showShop } from "./shops/window.js";
import { tradePresenter } from "./view.js";

export { acquire } from "./acquire.js";
export { mustBeReversible, postTrade } from "./actions.js";
export { BOOKS, settleBills } from "./bills/actions.js";
export { billsDue, billsOf } from "./bills/due.js";
export { book } from "./book.js";
export { type Charge, chargeSchema } from "./card.js";
export { chargeLines, chargeName, totalOf } from "./charges.js";
export { buyDialog } from "./dialogs.js";
export { postLoot } from "./loot/actions.js";

/** For the selected token or the user's character. A GM who has neither stocks a shop to post. */
async function openShop(click: Click, buyer?: unknown): Promise<void> {
  if (buyer) return showShop(actorOf(buyer));
  if (game.user.isGM && actingFigures(click).length === 0) return showShop(null);
  const [{ actor }] = await whom({ role: "actors", one: true }, actingFigures(click));
  return showShop(actor);
}

export const tradeFeature = {
  cards: {
    trade: { model: TradeCard, presenter: tradePresenter, undo: undoTrade },
    loot: { model: OfferCard, presenter: lootPresenter, undo: undoLoot },
    shop: {
      model: OfferCard,
      presenter: shopPresenter,
      async undo(card, move) {
        if (!move) throw new Refusal("nothingToUndo");
        await putBack(card, move);
      },
    },
    claim: { model: ClaimCard, presenter: claimPresenter },
  },
  commands: {
    shop: { examples: ["/shop"], run: (_text, click) => openShop(click) },
    loot: { examples: ["/loot"], run: (_text, click) => lootSelected(click) },
  },
  tokenTools: { loot: { label: "Link.loot", icon: "sack-dollar", shown: isGm, run: lootSelected } },
  sheetActions: {
    shop: (actor) => showShop(actor),
    payBill,
    editBill: billDialog,
    async deleteBill(actor, id) {
      const bill = actor.system.bills[id];
      return bill && (await confirmDeletion(bill)) && deleteBill(actor, id);
    },
  },
  api: {
    openShop,
    loot: (click, from: unknown, to: unknown = [], options: Options = {}) =>
      lootInto(actorsOf(figuresOf(from)), actorsOf(figuresOf(to)), withClick(click, options)),
  },
  watch() {
    hooks.on("createChatMessage", grantClaim);
    hooks.on("updateWorldTime", announceBills);
  },
  async ready() {
    for (const card of everyCard())
      if (isCardOf(card, "loot") || isCardOf(card, "shop")) finishOffer(card);
      else grantClaim(card);
  },
} satisfies Feature;
