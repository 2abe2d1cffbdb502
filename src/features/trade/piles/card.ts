import { cardSchema } from "../../../data/card-fields.js";
import { count, flag, group, optionalInteger, text } from "../../../data/fields.js";
import { actorAt, type AnyActor, idOf, type Stack, stacksOf } from "../../../data/lookup.js";
import { pileIdFor } from "../../../rules/hash.js";
import { authorOwns, type Card, CardModel, type CardOf, isCardOf } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";

const lootSchema = () => ({
  ...cardSchema(),
  /** The uuid of the actor whose goods the card shows. A shop that has none sells the whole catalogue. */
  holder: text(),
});

/** Its plan moves what the fallen carried to its holder. */
export class LootCard extends CardModel<ReturnType<typeof lootSchema>> {
  static override defineSchema() {
    return lootSchema();
  }

  protected override get isHandover(): boolean {
    return true;
  }

  get title(): string {
    return game.i18n.localize("TYPES.ChatMessage.loot");
  }

  /** The fallen may have been deleted since. */
  get isOpen(): boolean {
    return ["done", "none", "expired"].includes(progressOf(this.parent as Card));
  }
}

const shopSchema = () => ({
  ...lootSchema(),
  name: text(),
  /** Its holder's goods run out. */
  limited: flag(),
  /** In percent of the list price. */
  terms: group({ asks: count(), pays: count() }),
  maxTl: optionalInteger(),
  closed: flag(),
});

export class ShopCard extends CardModel<ReturnType<typeof shopSchema>> {
  static override defineSchema() {
    return shopSchema();
  }

  get title(): string {
    return this.name || game.i18n.localize("TYPES.ChatMessage.shop");
  }

  override get summary(): string[] {
    return [this.title];
  }

  get isOpen(): boolean {
    return !this.closed;
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    loot: typeof LootCard;
    shop: typeof ShopCard;
  }
}

/** A card that shows a pile. */
export type PileCard = CardOf<"loot"> | CardOf<"shop">;

export const isPileCard = (message: unknown): message is PileCard =>
  isCardOf(message, "loot") || isCardOf(message, "shop");

export const canBeLooted = (item: Stack): boolean =>
  item.type !== "fitting" && !(item.type === "weapon" && (item.system.natural || item.system.mount.only));

/** Anyone can name anyone on a card of their own, so a holder must be the card's own pile, or its author's actor. */
export function pileOf(card: PileCard): AnyActor | null {
  const holder = actorAt(card.system.holder);
  return holder?.id === pileIdFor(idOf(card)) || authorOwns(card, card.system.holder) ? holder : null;
}

export function stacksOn(card: PileCard): Stack[] {
  const pile = pileOf(card);
  const stacks = pile ? stacksOf(pile).sort((a, b) => a.sort - b.sort) : [];
  return stacks.filter((item) => item.system.quantity > 0 && (card.type === "shop" || canBeLooted(item)));
}
