import { cardSchema, faceField, throwSpecSchema } from "../../../data/card-fields.js";
import { choice, flag, group, list, text } from "../../../data/fields.js";
import { subjectSchema } from "../../../data/subject.js";
import { ROLL_MODES } from "../../../foundry/compat.js";
import { t } from "../../../foundry/text/i18n.js";
import { namesIn, throwTitle } from "../../../foundry/text/labels.js";
import { ownActors } from "../../../state/answers.js";
import { CardModel, type Question } from "../../../state/card.js";

const requestSchema = () => ({
  ...cardSchema(),
  test: group(throwSpecSchema()),
  hideTarget: flag(),
  /** The mode that answers are rolled in. */
  mode: choice(ROLL_MODES, "public"),
  rows: list(group({ ...subjectSchema(), face: faceField(), id: text() })),
});

export class RequestCard extends CardModel<ReturnType<typeof requestSchema>> {
  static override defineSchema() {
    return requestSchema();
  }

  override get summary(): (string | false)[] {
    return [t("Card.requested"), this.test.purpose, throwTitle(this.test, !this.hideTarget), namesIn(this.rows)];
  }

  override get question(): Question {
    const { save, target } = this.test;
    return {
      type: save ? "save" : "throw",
      target,
      folds: "near",
      answerers: ownActors(this.rows),
    };
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    request: typeof RequestCard;
  }
}
