import { subjectSchema, throwSpecSchema } from "../../data/card-fields.js";
import { choice, flag, group, list, text } from "../../data/fields.js";
import { ROLL_MODES } from "../../foundry/compat.js";
import { CardModel } from "../../state/card.js";

const requestSchema = () => ({
  test: group(throwSpecSchema()),
  hideTarget: flag(),
  /** The mode that answers are rolled in. */
  mode: choice(ROLL_MODES, "public"),
  rows: list(group({ ...subjectSchema(), id: text() })),
});

export class RequestCard extends CardModel<ReturnType<typeof requestSchema>> {
  static override defineSchema() {
    return requestSchema();
  }
}
