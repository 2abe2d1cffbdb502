import { answersField, type Subject, subjectSchema, throwSpecSchema } from "../../data/card-fields.js";
import { count, group, list, modifiers, type Values } from "../../data/fields.js";
import { opposedOutcome } from "../../rules/throws.js";
import { answerTo } from "../../state/answers.js";
import { CardModel } from "../../state/card.js";

const sideSchema = () => ({
  ...subjectSchema(),
  test: group(throwSpecSchema()),
  modifiers: modifiers(),
  extraDice: count(),
});
export type Side = Values<typeof sideSchema>;

const opposedSchema = () => ({ sides: list(group(sideSchema())), answers: answersField() });

export const SECOND_SIDE = "second";

/** Its rolls alternate between the sides. With only one, the second side has been left to its player. */
export class OpposedCard extends CardModel<ReturnType<typeof opposedSchema>> {
  static override defineSchema() {
    return opposedSchema();
  }

  /** An answer speaks for the second side. */
  get subject(): Subject {
    return this.sides[1] ?? { uuid: "", name: "" };
  }

  /** The card that holds the whole contest: this one, or its answer. */
  get settled(): OpposedCard | null {
    if (this.parent.rolls.length > 1) return this;
    const answer = answerTo(this.parent, SECOND_SIDE, this.subject.uuid);
    return answer?.type === "opposed" && answer.isContentVisible ? answer.system : null;
  }

  get outcome(): ReturnType<typeof opposedOutcome> {
    const [first, second] = this.settled?.parent.rolls.slice(-2) ?? [];
    return opposedOutcome(first?.total ?? 0, second?.total ?? 0);
  }

  /** The winner's uuid, or null while a side has yet to roll. */
  get winner(): string | null {
    return (this.outcome && this.sides[this.outcome.winner]?.uuid) ?? null;
  }
}
