import { subjectSchema } from "../../data/card-fields.js";
import { choice, count, flag, group, integer, list, modifiers, text, type Values } from "../../data/fields.js";
import { COMMITMENTS } from "../../rules/psionics.js";
import { CardModel } from "../../state/card.js";

const entrySchema = () => ({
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
export type ReportEntry = Values<typeof entrySchema>;

const reportSchema = () => ({
  occasion: text("rest"),
  count: count(),
  sections: list(group(entrySchema())),
  undoable: flag(),
  undone: flag(),
});

/** Lists what something did: a rest, an award, a new level, a wreck. */
export class ReportCard extends CardModel<ReturnType<typeof reportSchema>> {
  static override defineSchema() {
    return reportSchema();
  }
}
