import { cardSchema, subjectSchema } from "../../../data/card-fields.js";
import { choice, count, group, text } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { CardModel, type Step } from "../../../state/card.js";
import { deliver, stackNamed, take } from "./steps.js";

const transferSchema = () => ({
  ...cardSchema(),
  from: group(subjectSchema()),
  to: group(subjectSchema()),
  /** The id of the item, or blank for credits. */
  item: text(),
  amount: count(),
  itemName: text(),
  /** The receipts say whether it has moved. This answers before it starts, for format 1, and once they have been dropped. */
  state: choice(["open", "done", "declined"], "open"),
  /** When someone who owns both actors set it going. */
  started: count(),
});

/** A move of gear or credits. If its author does not own both actors, it asks the GM to complete it. */
export class TransferCard extends CardModel<ReturnType<typeof transferSchema>> {
  static override defineSchema() {
    return transferSchema();
  }

  override get plan(): Step[] {
    const { from, to, amount, started, state } = this;
    if ((started === 0 && state !== "open") || from.uuid === to.uuid) return [];
    const receipt = idOf(this.parent);
    return [
      { ...from, receipt, describe: (draft) => take(draft, stackNamed(draft.actor, this), amount, to) },
      { ...to, receipt, describe: (draft) => deliver(draft, from, receipt) },
    ];
  }

  override get plannedAt(): number | null {
    return this.started || null;
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    transfer: typeof TransferCard;
  }
}
