import type { cardSchema, Reply, Subject } from "../data/card-fields.js";
import type { Values } from "../data/fields.js";
import { actorAt } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { SYSTEM_ID } from "../foundry/system.js";
import type { Draft } from "./draft.js";
import type { Consequence } from "./rows.js";

/** Each feature adds its card models here, by type. */
export interface CardModels {}

export type Card = ChatMessage.Known;
export type CardOf<Type extends Card["type"]> = ChatMessage.OfType<Type>;

/** One actor's part in a card's plan. */
export interface Step extends Subject {
  /** The name of its receipt. */
  receipt: string;
  /** Runs in the actor's turn, after every earlier step has landed. */
  describe(draft: Draft): void;
}

/** Whom a roll speaks for, and the row of another card that it answers. `card` and `row` are blank if there is none. */
export interface Answering {
  card: string;
  row: string;
  uuid: string;
  /** The id of the answer that this one takes the place of. */
  replaces: string;
}

/** What an answer tells the row that asked for it. */
export type Told = Omit<Reply, "card" | "readers">;

/** What a card's rows ask for. */
export interface Question {
  type: Card["type"];
  /** The number to reach, or null to leave that to the answer. */
  target: number | null;
  /** By row, where it differs. */
  targets?: Record<string, number>;
  /** Who may answer, as uuids by row. */
  rows: Record<string, string[]>;
  /** The card draws its answers inside itself, while it is near them in the log or always. */
  folds?: "near" | "always";
}

type CardSchema = ReturnType<typeof cardSchema>;
type CardValues = Values<() => CardSchema>;

/** A card stores data, and is drawn from that data for each viewer. */
export abstract class CardModel<Schema extends CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  declare steps: CardValues["steps"];
  declare replies: CardValues["replies"];
  declare onceKey: string;
  declare carried: string[];
  declare face: CardValues["face"];
  declare clock: CardValues["clock"];

  /** The rows that can be applied. */
  get consequences(): Consequence[] {
    return [];
  }

  /** What the card does, in order. Anyone can put anything on a card of their own, so a step needs an author who owns its actor. */
  get plan(): Step[] {
    return this.steps.flatMap(({ change, ...subject }, index) => {
      const describe = (draft: Draft) => void Object.assign(draft.change, foundry.utils.deepClone(change));
      return authorOwns(this.parent, subject.uuid)
        ? [{ ...subject, receipt: `${this.parent.id}-step${index}`, describe }]
        : [];
    });
  }

  /** When the plan was set going. Null while it waits for someone to ask for it. */
  get plannedAt(): number | null {
    return postedAt(this.parent);
  }

  /** Only a GM's card moves the clock. */
  get movesClock(): boolean {
    return this.clock.from !== this.clock.to && this.parent.author?.isGM === true;
  }

  /** The outcome in a few words, as any player may know it. It is stored with a public card, for exports of the log. */
  get summary(): (string | false)[] {
    return [game.i18n.localize(`TYPES.ChatMessage.${this.parent.type}`)];
  }

  get question(): Question | null {
    return null;
  }

  get answering(): Answering | null {
    return null;
  }

  /** With no target, this card's own judges it. */
  replyAgainst(_target: number | null): Told | null {
    return null;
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

/** The cards in the log, oldest first. */
export function everyCard(): Card[] {
  const messages: unknown[] = game.messages.contents;
  return messages.filter(isCard);
}

export const cardsOf = <Type extends Card["type"]>(type: Type): CardOf<Type>[] =>
  everyCard().filter((card) => isCardOf(card, type));

/** When a card was posted. Its `timestamp` is from its author's clock, which may be wrong. */
export const postedAt = ({ _stats, timestamp }: ChatMessage.Implementation): number =>
  _stats.createdTime ?? timestamp ?? 0;

export function cardWithId(id: string): Card | null {
  const message: unknown = game.messages.get(id);
  return isCard(message) ? message : null;
}

/** A card is written by its author or a GM. */
export const mayEdit = (card: ChatMessage.Implementation): boolean => card.isAuthor || game.user.isGM;

/** An actor that has been deleted gets the benefit of the doubt, because nothing can be done to it. */
export const authorOwns = ({ author }: ChatMessage.Implementation, uuid: string): boolean =>
  Boolean(author && (actorAt(uuid)?.testUserPermission(author, "OWNER") ?? true));

/**
 * The name to show for someone on a card. Whoever could change them never takes a player's word for who it is, and
 * someone who was hidden is named to those who may know.
 */
export function nameOn({ author }: ChatMessage.Implementation, { uuid, name, hidden }: Subject): string {
  const actor = hidden || !author?.isGM ? actorAt(uuid) : null;
  return actor && (hidden || actor.isOwner) ? nameOf(actor) : name;
}

/** The flag of a card that is shown to its author alone. */
export const UNLISTED = `flags.${SYSTEM_ID}.unlisted`;
