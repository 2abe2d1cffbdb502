import type { cardSchema, Reply } from "../data/card-fields.js";
import type { Values } from "../data/fields.js";
import { actorAt, idOf } from "../data/lookup.js";
import type { Subject } from "../data/subject.js";
import { nameOf } from "../foundry/map/names.js";
import { SYSTEM_ID } from "../foundry/system.js";
import type { Plan, Step } from "./plan.js";
import type { Consequence } from "./rows.js";
import { stepsFrom } from "./waiting.js";

/** Each feature adds its card models here, by type. */
export interface CardModels {}

export type Card = ChatMessage.Known;
export type CardOf<Type extends Card["type"]> = ChatMessage.OfType<Type>;

/** Whom a roll speaks for, and the row of another card that it answers. `card` and `row` are blank if there is none. */
export interface Answering {
  card: string;
  row: string;
  uuid: string;
  /** The id of the answer that this one takes the place of. */
  replaces: string;
}

/** What an answer tells the row that asked for it. */
export type Told = Pick<Reply, "total" | "against" | "success" | "corrected" | "amount"> &
  Partial<Pick<Reply, "purpose" | "testName">>;

/** What a card's rows ask for. */
export interface Question {
  type: Card["type"];
  /** The number to reach, or null to leave that to the answer. */
  target: number | null;
  /** A row's own number, where it differs. */ targetOf?(row: string): number | undefined;
  /** The uuids of those who may answer a row. One row is asked at a time, because a chase has dozens. */ answerers(
    row: string,
  ): string[];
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
  declare felled: CardValues["felled"];
  declare onceKey: string;
  declare carried: string[];
  declare face: CardValues["face"];
  declare seconds: number;
  declare startedAt: number;
  declare ending: CardValues["ending"];

  /** The rows that can be applied. */
  get consequences(): Consequence[] {
    return [];
  }

  /** The plan does not start with the card, but when someone sets it going. */
  get startsLater(): boolean {
    return false;
  }

  /** Anyone can put anything on a card of their own, so a stored step needs an author who owns its actor. */
  protected get plannedSteps(): Step[] {
    return stepsFrom(idOf(this.parent), this.steps, (uuid) => authorOwns(this.parent, uuid));
  }

  protected get isHandover(): boolean {
    return false;
  }

  /** It goes to those whom it concerns whatever the roll mode, so its whisper is no secret from them. */
  protected get isAlwaysWhispered(): boolean {
    return false;
  }

  /** What the card does. */
  get plan(): Plan {
    const { parent, seconds, startedAt, isHandover } = this;
    const steps = this.steps.filter(({ waits }) => waits);
    const leavesAny = steps.length > 0 || (seconds > 0 && !parent.author?.isGM);
    return {
      id: parent.id ?? "",
      steps: parent.id ? this.plannedSteps : [],
      seconds,
      time: startedAt || postedAt(parent),
      isStarted: startedAt > 0 || !this.startsLater,
      audience: parent.whisper.length === 0 ? "table" : this.isAlwaysWhispered ? "concerned" : "secret",
      waiting: leavesAny ? { steps, seconds } : undefined,
      isHandover,
    };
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

  /** Whether the answer to one of its rows can still be replaced. */
  mayReroll(_row: string): boolean {
    return true;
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

/** A reload puts the log in the order of its authors' clocks. This is the order of arrival, oldest first. */
export const byArrival = <Of extends ChatMessage.Implementation>(messages: readonly Of[]): Of[] =>
  messages.toSorted((a, b) => postedAt(a) - postedAt(b));

/** The cards in the log, oldest first. */
export function everyCard(): Card[] {
  const messages: unknown[] = game.messages.contents;
  return byArrival(messages.filter(isCard));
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
 * The name to show for someone on a card. An owner sees the real name, and not what a player's card
 * says. Someone who was hidden is named only to those who may know.
 */
export function nameOn({ author }: ChatMessage.Implementation, { uuid, name, hidden }: Subject): string {
  const actor = hidden || !author?.isGM ? actorAt(uuid) : null;
  return actor && (hidden || actor.isOwner) ? nameOf(actor) : name;
}

/** The flag of a card that is shown to its author alone. */
export const UNLISTED = `flags.${SYSTEM_ID}.unlisted`;
