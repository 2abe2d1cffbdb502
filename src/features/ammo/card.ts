import { cardSchema, subjectSchema } from "../../data/card-fields.js";
import { choice, count, flag, group, integer, list, modifiers, text } from "../../data/fields.js";
import { CardModel } from "../../state/card.js";

const ammoSchema = () => ({
  ...cardSchema(),
  subject: group(subjectSchema()),
  kind: choice(["check", "resupply"], "check"),
  target: integer(),
  fightsBefore: count(),
  previousCard: text(),
  /** A check has one roll for each gun. `before` is what the undo of a format-1 card puts back. */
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

declare module "../../state/card.js" {
  interface CardModels {
    ammo: typeof AmmoCard;
  }
}
