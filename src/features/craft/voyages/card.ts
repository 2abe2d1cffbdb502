import { cardSchema } from "../../../data/card-fields.js";
import { choice, count, flag, group, integer, list, modifiers, optionalChoice, text } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import type { Location } from "../../../foundry/charts.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { PORTS, ZONES } from "../../../rules/charts/worlds.js";
import { MAX_TEXT } from "../../../rules/formula.js";
import { total } from "../../../rules/modifiers.js";
import { CardModel, type CardOf } from "../../../state/card.js";
import { chargeSchema } from "../../trade/index.js";

const voyageSchema = () => ({
  ...cardSchema(),
  ship: group(subjectSchema()),
  destination: text(),
  /** Where a jump on a chart has ended, and the world as it was. An empty hex has no port. */
  arrival: group({
    chart: text(),
    hex: text(),
    port: optionalChoice(PORTS),
    tl: count(),
    gasGiant: flag(),
    zone: choice(ZONES, "safe"),
    text: text(),
  }),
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

export function arrivalAt({ chart, hex, world }: Location) {
  const place = { chart: idOf(chart), hex };
  return world
    ? {
        ...place,
        port: world.port,
        tl: world.tl,
        gasGiant: world.gasGiant,
        zone: world.zone,
        text: world.text.slice(0, MAX_TEXT),
      }
    : place;
}

export const voyageTitle = ({ hexes, destination }: { hexes: number; destination: string }): string =>
  t(hexes === 0 ? "Voyage.scooping" : destination ? "Voyage.jumpTo" : "Voyage.jump", { destination });

declare module "../../../state/card.js" {
  interface CardModels {
    voyage: typeof VoyageCard;
  }
}
