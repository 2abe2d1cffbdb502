import { cardSchema } from "../../../data/card-fields.js";
import { count, group } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import { CardModel } from "../../../state/card.js";
import type { Step } from "../../../state/plan.js";
import { deliver, goodsField, take } from "./steps.js";

const transferSchema = () => ({
  ...cardSchema(),
  from: group(subjectSchema()),
  to: group(subjectSchema()),
  goods: goodsField(),
  credits: count(),
});

/** A move of gear or credits. If its author does not own both actors, it asks the GM to complete it. */
export class TransferCard extends CardModel<ReturnType<typeof transferSchema>> {
  static override defineSchema() {
    return transferSchema();
  }

  override get startsLater(): boolean {
    return true;
  }

  protected override get isHandover(): boolean {
    return true;
  }

  protected override get plannedSteps(): Step[] {
    const { from, to, goods, credits, startedAt, ending } = this;
    if ((startedAt === 0 && ending) || from.uuid === to.uuid) return [];
    const receipt = idOf(this.parent);
    return [
      { ...from, receipt, describe: (draft) => take(draft, goods, credits, to) },
      { ...to, receipt, describe: (draft) => draft.add("credits", deliver(draft, from, receipt).credits) },
    ];
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    transfer: typeof TransferCard;
  }
}
