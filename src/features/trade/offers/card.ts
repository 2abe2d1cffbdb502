import { cardSchema, subjectSchema } from "../../../data/card-fields.js";
import { count, flag, group, list, map, optionalInteger, text, type Values } from "../../../data/fields.js";
import { isUndo } from "../../../data/ledger/receipts.js";
import { actorAt } from "../../../data/lookup.js";
import { sum } from "../../../rules/modifiers.js";
import { CardModel } from "../../../state/card.js";

const goodSchema = () => ({
  id: text(),
  name: text(),
  /** One of the item, as JSON, because whatever it came from may go. */
  data: text(),
  /** Null never runs out. */
  quantity: optionalInteger({ min: 0 }),
});
export type Good = Values<typeof goodSchema>;

const takingSchema = () => ({ to: group(subjectSchema()), takes: list(group({ good: text(), quantity: count() })) });
export type Taking = Values<typeof takingSchema>;

const moveSchema = () => ({
  ...takingSchema(),
  /** Taken from the card's own. */
  credits: count(),
  askedBy: text(),
});
export type Move = Values<typeof moveSchema>;

const offerSchema = () => ({
  ...cardSchema(),
  name: text(),
  goods: list(group(goodSchema())),
  credits: count(),
  /** In percent of the list price. Loot asks nothing. */
  terms: group({ asks: count(), pays: count() }),
  maxTl: optionalInteger(),
  /** By the id of the claim that asked for it, if one did. */
  moves: map(group(moveSchema())),
  /** These two are by a move's id. They are apart from it, so that a late write never takes one back. */
  delivered: map(flag()),
  returned: map(flag()),
  closed: flag(),
});

/** Goods that a GM's card holds until someone takes them: loot, or the stock of a shop. */
export class OfferCard extends CardModel<ReturnType<typeof offerSchema>> {
  static override defineSchema() {
    return offerSchema();
  }

  get title(): string {
    return this.name || game.i18n.localize(`TYPES.ChatMessage.${this.parent.type}`);
  }

  override get summary(): string[] {
    return [this.title, ...this.goods.map(({ name }) => name)];
  }

  receiptOf(move: string): string {
    return `${this.parent.id}-${move}`;
  }

  /** A return that is cut short may have reached only its taker. */
  get standing(): [id: string, move: Move][] {
    return Object.entries(this.moves).filter(([id, { to }]) => {
      const receipts = actorAt(to.uuid)?.system.receipts;
      const last = receipts?.named(this.receiptOf(id)).findLast((one) => receipts.verdictOn(one) === "granted");
      return !this.returned[id] && !(last && isUndo(last));
    });
  }

  get undelivered(): [id: string, move: Move][] {
    return this.standing.filter(([id]) => !this.delivered[id]);
  }

  get creditsLeft(): number {
    return this.credits - sum(this.standing.map(([, { credits }]) => credits));
  }

  /** How many are left of each good, by its id. */
  get left(): Map<string, number> {
    const left = new Map(this.goods.map(({ id, quantity }) => [id, quantity ?? Infinity]));
    for (const { good, quantity } of this.standing.flatMap(([, { takes }]) => takes))
      left.set(good, (left.get(good) ?? 0) - quantity);
    return left;
  }
}

const claimSchema = () => ({ ...cardSchema(), ...takingSchema(), offer: text(), refusal: text() });

/** A player's wish to take from an offer. The GM's client carries it out, and deletes it or says why not. */
export class ClaimCard extends CardModel<ReturnType<typeof claimSchema>> {
  static override defineSchema() {
    return claimSchema();
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    loot: typeof OfferCard;
    shop: typeof OfferCard;
    claim: typeof ClaimCard;
  }
}
