import { listedActors } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { actorOf } from "../../state/arguments.js";
import { undoWhole } from "../../state/card-plans.js";
import { cardsOf } from "../../state/card.js";
import { isGm } from "../../state/guards.js";
import { actingFigures, type Click, type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/form-dialog.js";
import { named, whom } from "../../ui/whom.js";
import { announceBills, deleteBill } from "./bills/actions.js";
import { billDialog, clickBill, settleDialog } from "./bills/dialogs.js";
import { TradeCard } from "./card.js";
import { lootInto, lootSelected, THE_FALLEN, undoLoot } from "./loot/actions.js";
import { lootPresenter } from "./loot/view.js";
import { LootCard, ShopCard } from "./piles/card.js";
import { ClaimCard } from "./piles/claim-card.js";
import { grant, grantIfClaim, putBack } from "./piles/claims.js";
import { clearSpentPiles, watchPiles } from "./piles/pile.js";
import { claimPresenter } from "./piles/view.js";
import { shopPresenter } from "./shops/view.js";
import { showShop } from "./shops/window.js";
import { tradePresenter } from "./view.js";

export { acquire, buyDialog } from "./acquire.js";
export { postTrade, type Trade } from "./actions.js";
export { billsDue, billsFarBehind, billsOf, billsPaidUnasked, BOOKS, chargeOf, settleBills } from "./bills/actions.js";
export { duesHere, isLate, objectionToDue, settleDue, takeOnDue } from "./bills/dues.js";
export { billFacts } from "./bills/view.js";
export { type Charge, chargeSchema } from "./card.js";
export { book, chargeLines, chargeName, totalOf } from "./charges.js";
export { hasLoot, postLoot } from "./loot/actions.js";
export { isPileCard, type PileCard } from "./piles/card.js";
export { handOver } from "./piles/claim-steps.js";
export { createPile } from "./piles/pile.js";

/** For the selected token or the user's character. A GM who has neither stocks a shop to post. */
async function openShop(click: Click, buyer?: unknown): Promise<void> {
  if (buyer) return showShop(actorOf(buyer));
  if (game.user.isGM && actingFigures(click).length === 0) return showShop(null);
  const [{ actor }] = await whom({ role: "actors", one: true }, actingFigures(click));
  return showShop(actor);
}

export const tradeFeature = {
  cards: {
    trade: { model: TradeCard, presenter: tradePresenter, undo: undoWhole },
    loot: { model: LootCard, presenter: lootPresenter, undo: undoLoot },
    shop: { model: ShopCard, presenter: shopPresenter, undo: putBack },
    claim: { model: ClaimCard, presenter: claimPresenter, undo: undoWhole },
  },
  commands: {
    shop: { examples: ["/shop"], run: (_text, click) => openShop(click) },
    loot: { examples: ["/loot"], run: (_text, click) => lootSelected(click) },
  },
  tokenTools: { loot: { label: "Link.loot", icon: "sack-dollar", shown: isGm, run: lootSelected } },
  sheetActions: {
    shop: (actor) => showShop(actor),
    payBill: clickBill,
    editBill: billDialog,
    settleBill: settleDialog,
    async deleteBill(actor, id) {
      const bill = actor.system.bills[id];
      return bill && (await confirmDeletion(bill)) && deleteBill(actor, id);
    },
  },
  api: {
    openShop,
    async loot(click, from: unknown, to: unknown = [], given: Options = {}) {
      const options = withClick(click, given);
      const fallen = await named(from, options, THE_FALLEN);
      return lootInto(actorsOf(fallen), actorsOf(figuresOf(to)), options);
    },
  },
  watch() {
    watchPiles();
    hooks.on("createChatMessage", grantIfClaim);
    hooks.on("updateWorldTime", announceBills);
  },
  async ready() {
    if (!game.user.isActiveGM) return;
    for (const card of cardsOf("claim")) await grant(card);
    await clearSpentPiles(listedActors());
  },
} satisfies Feature;
