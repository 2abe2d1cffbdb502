import { cardSchema, subjectSchema } from "../../../data/card-fields.js";
import { count, decimal, flag, group, integer, list, modifiers, text } from "../../../data/fields.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { total } from "../../../rules/modifiers.js";
import { CardModel } from "../../../state/card.js";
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
  /** Each rests by a row of their own, which their owner carries out. */
  crew: list(group({ ...subjectSchema(), id: text() })),
  /** A GM moves the clock, whoever posted the card. `from` and `to` are equal until one sets about it. */
  time: group({ passes: flag(), from: decimal(), to: decimal(), passed: flag() }),
});

/** Days spent aboard. Its plan is the ship's own step, and the rest waits for whoever owns it. */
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

export const voyageTitle = ({ hexes, destination }: { hexes: number; destination: string }): string =>
  t(hexes === 0 ? "Voyage.scooping" : destination ? "Voyage.jumpTo" : "Voyage.jump", { destination });

declare module "../../../state/card.js" {
  interface CardModels {
    voyage: typeof VoyageCard;
  }
}
