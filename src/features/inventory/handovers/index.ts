import { isStack } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { Refusal } from "../../../rules/refusal.js";
import { actorOf } from "../../../state/arguments.js";
import { itemAt } from "../../../state/guards.js";
import type { Feature } from "../../../ui/feature.js";
import { transfer, undoTransfer } from "./actions.js";
import { TransferCard } from "./card.js";
import { transferDialog } from "./dialogs.js";
import { transferPresenter } from "./view.js";

export const handoversFeature = {
  cards: {
    transfer: {
      model: TransferCard,
      presenter: transferPresenter,
      undo: undoTransfer,
    },
  },
  sheetActions: {
    give(actor, id) {
      const item = id ? itemAt(actor, id) : null;
      return transferDialog(actor, isStack(item) ? item : null);
    },
  },
  api: {
    transfer(from: unknown, to: unknown, amount: number, item: unknown = null) {
      const giver = actorOf(from);
      if (item !== null && (!isStack(item) || item.actor !== giver))
        throw new Refusal("notTheirs", { name: nameOf(giver) });
      return transfer({ from: giver, to: actorOf(to), amount, item });
    },
  },
} satisfies Feature;
