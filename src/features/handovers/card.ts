import { subjectSchema } from "../../data/card-fields.js";
import { choice, count, group, text } from "../../data/fields.js";
import { CardModel } from "../../state/card.js";

const transferSchema = () => ({
  from: group(subjectSchema()),
  to: group(subjectSchema()),
  /** The id of the item, or blank for credits. */
  item: text(),
  amount: count(),
  itemName: text(),
  state: choice(["open", "done", "declined"], "open"),
});

/** Asks the GM to complete a move between two actors that its author does not both own. */
export class TransferCard extends CardModel<ReturnType<typeof transferSchema>> {
  static override defineSchema() {
    return transferSchema();
  }
}
