import { isPhysical, isStack } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { Refusal } from "../../rules/refusal.js";
import { actorOf } from "../../state/arguments.js";
import { undoWhole } from "../../state/card-plans.js";
import { changeItem, deleteItem } from "../../state/change.js";
import { itemAt } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/form-dialog.js";
import { openSheet } from "../../ui/open.js";
import { addBlankItem, changeQuantity, duplicateItem } from "./actions.js";
import { changeCredits, pay } from "./credits.js";
import { transfer } from "./handovers/actions.js";
import { TransferCard } from "./handovers/card.js";
import { transferDialog } from "./handovers/dialogs.js";
import { transferPresenter } from "./handovers/view.js";
import { registerWithItemPiles } from "./item-piles.js";
import { postItem } from "./use.js";

export { changeQuantity, contentsOf, listPrice, mustSuit, priceOf, renameItem, worthOf } from "./actions.js";
export { type Arrival, arrivalData, arrivesReady, receive } from "./arrival.js";
export { addCredits } from "./credits.js";
export { transferDialog } from "./handovers/dialogs.js";
export { deliver, type Delivery, type Goods, goodsField, goodsOf, take } from "./handovers/steps.js";
export { hullProblem, limitsPassed, mustHaveRoom, mustStow, warningOfLimits } from "./limits.js";
export { consume, postItem } from "./use.js";

export const inventoryFeature = {
  cards: { transfer: { model: TransferCard, presenter: transferPresenter, undo: undoWhole } },
  sheetActions: {
    openItem: (actor, id) => openSheet(itemAt(actor, id)),
    postItem: (actor, id, click) => postItem(itemAt(actor, id), click),
    addItem: async (actor, type) => openSheet(await addBlankItem(actor, type)),
    duplicateItem: (actor, id) => duplicateItem(itemAt(actor, id), actor),
    deleteItem: async (actor, id) => (await confirmDeletion(itemAt(actor, id))) && deleteItem(itemAt(actor, id)),
    give(actor, id, click) {
      const item = id ? itemAt(actor, id) : null;
      return transferDialog(actor, isStack(item) ? item : null, click);
    },
    ready(actor, id) {
      const item = itemAt(actor, id);
      return isPhysical(item) && changeItem(item, "readied", !item.system.readied);
    },
  },
  sheetSavers: {
    credits: (actor, value, _key, by) => changeCredits(actor, by ?? Number(value), by !== null),
    quantity: (actor, value, id, by) => changeQuantity(itemAt(actor, id), Number(value), by),
  },
  api: {
    pay: (_click, actor: unknown, amount: number, { note = "" }: { note?: unknown } = {}) =>
      pay(actorOf(actor), amount, String(note)),
    transfer(_click, from: unknown, to: unknown, amount: number, item: unknown = null) {
      const giver = actorOf(from);
      if (item !== null && (!isStack(item) || item.actor !== giver))
        throw new Refusal("notTheirs", { name: nameOf(giver) });
      return transfer({ from: giver, to: actorOf(to), amount, item });
    },
  },
  init: registerWithItemPiles,
} satisfies Feature;
