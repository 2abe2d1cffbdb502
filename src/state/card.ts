import type { Consequence } from "./rows.js";

export type Card = ChatMessage.Known;
export type CardOf<Type extends Card["type"]> = ChatMessage.OfType<Type>;

/** A card stores data, and is drawn from that data for each viewer. */
export abstract class CardModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  /** The rows that can be applied. */
  get consequences(): Consequence[] {
    return [];
  }

  /** What the dice of one roll show, without its modifiers. */
  natural(index = 0): number {
    return this.parent.rolls[index]?.dice[0]?.total ?? 0;
  }
}

export function isCard(message: unknown): message is Card {
  const system: unknown = message instanceof ChatMessage && message.system;
  return system instanceof CardModel;
}

export const isCardOf = <Type extends Card["type"]>(message: unknown, type: Type): message is CardOf<Type> =>
  isCard(message) && message.type === type;

/** A card is written by its author or a GM. */
export const mayEdit = (card: ChatMessage.Implementation): boolean => card.isAuthor || game.user.isGM;
