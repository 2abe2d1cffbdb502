import { cardSchema, subjectSchema } from "../../../data/card-fields.js";
import { choice, flag, group, text } from "../../../data/fields.js";
import { CardModel } from "../../../state/card.js";

const seatSchema = () => ({
  ...cardSchema(),
  craft: group(subjectSchema()),
  person: group(subjectSchema()),
  /** Blank for the first that is free. */
  seat: text(),
  leaves: flag(),
  state: choice(["open", "done", "declined"], "open"),
});

/** Asks the GM for a seat on a craft that the author does not own, or to leave one. */
export class SeatCard extends CardModel<ReturnType<typeof seatSchema>> {
  static override defineSchema() {
    return seatSchema();
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    seat: typeof SeatCard;
  }
}
