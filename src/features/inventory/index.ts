import { isPhysical } from "../../data/lookup.js";
import { change, changeItem } from "../../state/change.js";
import { addBlankItem, changeQuantity, duplicateItem } from "./actions.js";
import { changeCredits, pay } from "./credits.js";
import { postItem } from "./use.js";
import { actorOf } from "../../state/arguments.js";
import { itemAt } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { openSheet } from "../../ui/open.js";
import { confirmDeletion } from "../../ui/prompts.js";

export const inventoryFeature = {
  sheetActions: {
    openItem: (actor, id) => openSheet(itemAt(actor, id)),
    postItem: (actor, id) => postItem(itemAt(actor, id)),
    addItem: async (actor, type) => openSheet(await addBlankItem(actor, type)),
    duplicateItem: (actor, id) => duplicateItem(itemAt(actor, id), actor),
    deleteItem: async (actor, id) =>
      (await confirmDeletion(itemAt(actor, id))) && change(actor, (draft) => draft.removeItem(id)),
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
    pay: (actor: unknown, amount: number, { note = "" }: { note?: unknown } = {}) =>
      pay(actorOf(actor), amount, String(note)),
  },
} satisfies Feature;
