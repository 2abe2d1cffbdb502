import { subjectSchema } from "../../data/card-fields.js";
import { choice, count, flag, group, integer, list, modifiers, text, type Values } from "../../data/fields.js";
import { COMMITMENTS } from "../../rules/psionics.js";
import { CardModel } from "../../state/card.js";

const ammoSchema = () => ({
  subject: group(subjectSchema()),
  kind: choice(["check", "resupply"], "check"),
  target: integer(),
  fightsBefore: count(),
  previousCard: text(),
  /** A check has one roll for each gun. `before` is what an undo puts back. */
  guns: list(
    group({
      id: text(),
      name: text(),
      modifiers: modifiers(),
      before: group({ spent: count(), fired: flag(), burstFired: flag(), out: flag() }),
    }),
  ),
});

export class AmmoCard extends CardModel<ReturnType<typeof ammoSchema>> {
  static override defineSchema() {
    return ammoSchema();
  }
}

const sectionSchema = () => ({
  ...subjectSchema(),
  /** Each line's key names a sentence, which may use its label and its value. */
  lines: modifiers(),
  /** What the card took away or gave, for an undo to reverse. */
  changed: group({
    commitments: list(group({ item: text(), name: text(), until: choice(COMMITMENTS, "scene") })),
    torched: count(),
    abilitySpent: flag(),
    xp: integer(),
    careNights: integer(),
  }),
});
export type Section = Values<typeof sectionSchema>;

const reportSchema = () => ({
  occasion: text("rest"),
  count: count(),
  sections: list(group(sectionSchema())),
  undoable: flag(),
  undone: flag(),
});

/** Lists what something did: a rest, an award, a new level, a wreck. */
export class ReportCard extends CardModel<ReturnType<typeof reportSchema>> {
  static override defineSchema() {
    return reportSchema();
  }
}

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
