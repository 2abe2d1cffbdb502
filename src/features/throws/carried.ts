/** What earlier throws give the next roll. It is read from their cards, so it follows a correction. */

import { withoutRemoved } from "../../data/fields.js";
import { type AnyActor, idOf } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { listText, throwName } from "../../foundry/text/labels.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { carriedDm } from "../../rules/throws.js";
import { carrierOf, replacementOf } from "../../state/answers.js";
import { cardWithId, isCardOf } from "../../state/card.js";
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

/** Null for what cannot be carried: a throw that has been used, replaced or not seen, or that belongs to a chase. */
export function carriedFrom(card: unknown): Carried | null {
  if (!isCardOf(card, "throw") || !card.isContentVisible || card.system.isInChase) return null;
  const id = idOf(card);
  const { subject, test, effect, replaces } = card.system;
  if (carrierOf(id) || carrierOf(replaces) || isVoid(card)) return null;
  // The next card may be public.
  return {
    id,
    effect,
    name: card.whisper.length > 0 ? t("Card.secretThrow") : carriedName(throwName(test), subject.name),
  };
}

export function mustBeCarriable(card: unknown): Carried {
  const carried = carriedFrom(card);
  if (!carried) throw new Refusal(isCardOf(card, "throw") && carrierOf(idOf(card)) ? "alreadyCarried" : "cannotCarry");
  return carried;
}

/** Reads the messages that a macro has given, one or many. */
export const readCarried = (given: unknown = []): Carried[] => [given].flat().map(mustBeCarriable);

/** A throw that is rerolled while it is held gives way to its reroll. */
export function heldThrow(id: string): Carried | null {
  const card = cardWithId(id);
  return isCardOf(card, "throw") ? carriedFrom(replacementOf(id, card.system.subject.uuid) ?? card) : null;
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
