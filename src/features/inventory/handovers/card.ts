import { cardSchema } from "../../../data/card-fields.js";
import { count, group, list } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { type Subject, subjectSchema } from "../../../data/subject.js";
import { evenShares } from "../../../rules/money.js";
import { CardModel } from "../../../state/card.js";
import type { Step } from "../../../state/plan.js";
import { deliver, goodsField, take } from "./steps.js";

const transferSchema = () => ({
  ...cardSchema(),
  from: group(subjectSchema()),
  to: group(subjectSchema()),
  goods: goodsField(),
  credits: count(),
  /** For credits that are split, everyone who gets a share. `to` is then the first of them. */
  among: list(group(subjectSchema())),
});

/** A move of gear or credits. If its author does not own both actors, it asks the GM to complete it. */
export class TransferCard extends CardModel<ReturnType<typeof transferSchema>> {
  static override defineSchema() {
    return transferSchema();
  }

  override get startsLater(): boolean {
    return true;
  }

  protected override get isAlwaysWhispered(): boolean {
    return true;
  }

  protected override get isHandover(): boolean {
    return true;
  }

  get shares(): { to: Subject; credits: number }[] {
    const { among, to, credits } = this;
    const amounts = evenShares(credits, among.length);
    return among.length > 0
      ? among.map((one, index) => ({ to: one, credits: amounts[index] ?? 0 }))
      : [{ to, credits }];
  }

  protected override get plannedSteps(): Step[] {
    const { from, goods, startedAt, ending, among } = this;
    if (startedAt === 0 && ending) return [];
    return this.shares.flatMap(({ to, credits }, index): Step[] => {
      const receipt = among.length > 0 ? `${this.parent.id}-${index}` : idOf(this.parent);
      return from.uuid === to.uuid
        ? []
        : [
            { ...from, receipt, describe: (draft) => take(draft, goods, credits, to) },
            { ...to, receipt, describe: (draft) => draft.add("credits", deliver(draft, from, receipt).credits) },
          ];
    });
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    transfer: typeof TransferCard;
  }
}
