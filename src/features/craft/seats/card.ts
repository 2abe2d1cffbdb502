import { cardSchema } from "../../../data/card-fields.js";
import { flag, group, text } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import { CardModel } from "../../../state/card.js";
import type { Step } from "../../../state/plan.js";
import { reseat } from "./crew.js";

const seatSchema = () => ({
  ...cardSchema(),
  craft: group(subjectSchema()),
  person: group(subjectSchema()),
  /** Blank for the first that is free. */
  seat: text(),
  leaves: flag(),
});

/** Asks the GM for a seat on a craft that the author does not own, or to leave one. */
export class SeatCard extends CardModel<ReturnType<typeof seatSchema>> {
  static override defineSchema() {
    return seatSchema();
  }

  override get startsLater(): boolean {
    return true;
  }

  protected override get plannedSteps(): Step[] {
    const step: Step = { ...this.craft, receipt: idOf(this.parent), describe: (draft) => reseat(draft, this) };
    return this.startedAt === 0 && this.ending ? [] : [step];
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    seat: typeof SeatCard;
  }
}
