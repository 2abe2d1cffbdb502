import { subjectSchema } from "../../data/card-fields.js";
import { count, flag, group, list, modifiers, optionalChoice, text, type Values } from "../../data/fields.js";
import { moraleReaction, type MoraleReaction } from "../../rules/bands.js";
import { total } from "../../rules/modifiers.js";
import { CardModel } from "../../state/card.js";

/** Those who share a roll and its modifiers, and so an outcome. */
const checkSchema = () => ({ roll: count(), modifiers: modifiers(), members: list(group(subjectSchema())) });
export type MoraleCheck = Values<typeof checkSchema>;

const moraleSchema = () => ({
  checks: list(group(checkSchema())),
  leftOut: list(text()),
  /** Set on a card that only offers a check, and has no dice. */
  offer: optionalChoice(["first", "half"]),
  marked: flag(),
  /** The morale status that each member had before the card marked them. */
  before: list(group({ uuid: text(), status: text() })),
});

export class MoraleCard extends CardModel<ReturnType<typeof moraleSchema>> {
  static override defineSchema() {
    return moraleSchema();
  }

  totalOf(check: MoraleCheck): number {
    return this.natural(check.roll) + total(check.modifiers);
  }

  reactionOf(check: MoraleCheck): MoraleReaction {
    return moraleReaction(this.totalOf(check));
  }
}

const reactionSchema = () => ({ modifiers: modifiers() });

export class ReactionCard extends CardModel<ReturnType<typeof reactionSchema>> {
  static override defineSchema() {
    return reactionSchema();
  }
}
