import { cardSchema } from "../../../data/card-fields.js";
import { count, group, integer, list, modifiers, text } from "../../../data/fields.js";
import { subjectSchema } from "../../../data/subject.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { total } from "../../../rules/modifiers.js";
import { CardModel, type CardOf } from "../../../state/card.js";
import { chargeSchema } from "../../trade/index.js";

const voyageSchema = () => ({
  ...cardSchema(),
  ship: group(subjectSchema()),
  destination: text(),
  /** 0 for scooping fuel, which has no throw. */
  hexes: count(),
  modifiers: modifiers(),
  target: integer(),
  days: count(),
  fuel: group({ before: count(), after: count() }),
  /** What a bad jump has dealt, after armour. */
  damage: count(),
  charges: list(group(chargeSchema())),
  balance: integer(),
  /** Those who rest on the way. */
  crew: list(group(subjectSchema())),
});

/** Days spent aboard. Its plan is the ship's own step, the crew's rest and the clock. */
export class VoyageCard extends CardModel<ReturnType<typeof voyageSchema>> {
  static override defineSchema() {
    return voyageSchema();
  }

  get total(): number {
    return this.natural() + total(this.modifiers);
  }

  get title(): string {
    return voyageTitle(this);
  }

  override get summary(): string[] {
    return [this.title, this.ship.name, plural("Time.days", this.days)];
  }
}

export type Voyage = CardOf<"voyage">;

export const voyageTitle = ({ hexes, destination }: { hexes: number; destination: string }): string =>
  t(hexes === 0 ? "Voyage.scooping" : destination ? "Voyage.jumpTo" : "Voyage.jump", { destination });

declare module "../../../state/card.js" {
  interface CardModels {
    voyage: typeof VoyageCard;
  }
}
