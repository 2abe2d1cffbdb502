import { cardSchema } from "../../../data/card-fields.js";
import { count, group, text, type Values } from "../../../data/fields.js";
import { type AnyActor, everyActor } from "../../../data/lookup.js";
import { priceText } from "../../../foundry/text/labels.js";
import { CardModel, type CardOf, cardsOf } from "../../../state/card.js";

const jobSchema = () => ({
  ...cardSchema(),
  work: group({ name: text(), terms: text(), twist: text() }),
  patron: text(),
  pay: count(),
  /** The days that it allows, apart from any travel. */
  days: count(),
  /** The world where it is paid, and the days that it takes to get there. */
  place: group({ world: text(), name: text(), days: count() }),
  /** On the players' copy, which has no twist, the id of the GM's card. */
  offerOf: text(),
});

export type JobValues = Omit<Values<typeof jobSchema>, keyof Values<typeof cardSchema>>;

export class JobCard extends CardModel<ReturnType<typeof jobSchema>> {
  static override defineSchema() {
    return jobSchema();
  }

  /** The id of its bill, whichever copy it is accepted from. */
  get billId(): string {
    return `job-${this.offerOf || this.parent.id}`;
  }

  get takenBy(): AnyActor | undefined {
    return everyActor().find(({ system }) => system.bills[this.billId]?.removed === false);
  }

  get isOffered(): boolean {
    return cardsOf("job").some(({ author, system }) => author?.isGM && system.offerOf === this.parent.id);
  }

  override get summary(): string[] {
    return [this.work.name, this.patron, priceText(this.pay)];
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    job: typeof JobCard;
  }
}

export type Job = CardOf<"job">;
