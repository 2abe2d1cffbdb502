import { cardSchema, subjectSchema } from "../../data/card-fields.js";
import { choice, count, flag, group, integer, list, modifiers, text, type Values } from "../../data/fields.js";
import { COMMITMENTS } from "../../rules/psionics.js";
import { CardModel } from "../../state/card.js";

const entrySchema = () => ({
  ...subjectSchema(),
  /** Each line's key names a sentence, which may use its label and its value. */
  lines: modifiers(),
  /** The character's level at the time. */
  level: count(),
  /** What the card took away or gave. */
  changed: group({
    commitments: list(group({ item: text(), name: text(), until: choice(COMMITMENTS, "scene") })),
    torched: count(),
    abilitySpent: flag(),
    xp: integer(),
    careNights: integer(),
  }),
});
export type ReportEntry = Values<typeof entrySchema>;

const reportSchema = () => ({
  ...cardSchema(),
  occasion: text("rest"),
  count: count(),
  sections: list(group(entrySchema())),
  undoable: flag(),
  /** The receipts say whether it is undone. This answers for format 1, and once they have been dropped. */
  undone: flag(),
});

/** Lists what something did: a rest, an award, a new level, a wreck. */
export class ReportCard extends CardModel<ReturnType<typeof reportSchema>> {
  static override defineSchema() {
    return reportSchema();
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    report: typeof ReportCard;
  }
}
