/** What earlier throws give the next roll. It is read from their cards, so it follows a correction. */

import type { StoredThrow } from "../../data/card-fields.js";
import { withoutRemoved } from "../../data/fields.js";
import { type AnyActor, idOf } from "../../data/lookup.js";
import type { Subject } from "../../data/subject.js";
import { t } from "../../foundry/text/i18n.js";
import { listText, throwName } from "../../foundry/text/labels.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { carriedDm } from "../../rules/throws.js";
import { carrierOf, replacementOf } from "../../state/answers.js";
import { cardWithId, isCard, isCardOf } from "../../state/card.js";
import { isVoid } from "../../state/rows.js";

export interface Carried {
  id: string;
  name: string;
  effect: number;
}

export interface CarryOptions {
  /** Beside what the roller carries. */
  carry?: readonly Carried[] | undefined;
  /** Says which of it all this roll may use. */
  mayUse?: ((id: string) => boolean) | undefined;
}

const carriedName = (test: string, name: string): string => t("Card.throwBy", { test, name });

/** Whose throw a card holds, and its Effect or its margin. Those of a chase or a task have had their use. */
export function effectOn(card: unknown): { thrower: Subject; test: StoredThrow; effect: number } | null {
  if (isCardOf(card, "opposed")) {
    const opposed = cardWithId(card.system.answers.card);
    const margin = isCardOf(opposed, "throw") && opposed.system.isPartOfScene ? null : card.system.ownMargin;
    return margin && { thrower: margin.side, test: margin.side.test, effect: margin.effect };
  }
  if (!isCardOf(card, "throw") || card.system.isPartOfScene || carrierOf(card.system.replaces)) return null;
  return { thrower: card.system.subject, test: card.system.test, effect: card.system.effect };
}

/** Null for what cannot be carried, such as a throw that has been used, replaced or not seen. */
export function carriedFrom(card: unknown): Carried | null {
  const thrown = effectOn(card);
  if (!thrown || !isCard(card) || !card.isContentVisible || carrierOf(idOf(card)) || isVoid(card)) return null;
  const { thrower, test, effect } = thrown;
  // The next card may be public.
  const name = card.whisper.length > 0 ? t("Card.secretThrow") : carriedName(throwName(test), thrower.name);
  return { id: idOf(card), effect, name };
}

export function mustBeCarriable(card: unknown): Carried {
  const carried = carriedFrom(card);
  if (!carried) throw new Refusal(isCard(card) && carrierOf(idOf(card)) ? "alreadyCarried" : "cannotCarry");
  return carried;
}

/** Reads the messages that a macro has given, one or many. */
export const readCarried = (given: unknown = []): Carried[] => [given].flat().map(mustBeCarriable);

/** A throw that is rerolled while it is held gives way to its reroll. */
export function heldThrow(id: string): Carried | null {
  const card = cardWithId(id);
  return carriedFrom((isCardOf(card, "throw") && replacementOf(id, card.system.subject.uuid)) || card);
}

export const heldBy = ({ system }: AnyActor): string[] => Object.keys(withoutRemoved(system.carrying));

const carriedBy = (actor: AnyActor): Carried[] => heldBy(actor).flatMap((id) => heldThrow(id) ?? []);

/** The one modifier for all that a roller and their craft bring to a roll, and the ids that it uses up. */
export function carriedInto(
  actors: readonly AnyActor[],
  { carry = [], mayUse = () => true }: CarryOptions,
): { modifiers: Modifier[]; carried: string[] } {
  const all = [...new Map([...actors.flatMap(carriedBy), ...carry].map((one) => [one.id, one])).values()].filter(
    ({ id }) => mayUse(id),
  );
  if (all.length === 0) return { modifiers: [], carried: [] };
  const label = t("Card.carried", { names: listText(all.map(({ name }) => name)) });
  return {
    modifiers: [modifier("carried", carriedDm(all.map(({ effect }) => effect)), label)],
    carried: all.map(({ id }) => id),
  };
}
