/** Reads what a macro has given a call of the API. */

import { type AnyActor, type Character, isItem } from "../data/lookup.js";
import { type Figure, figureOf, figuresOf } from "../foundry/map/tokens.js";
import { type Reason, Refusal } from "../rules/refusal.js";
import { type Card, isCard } from "./card.js";
import { ownedCharacter } from "./guards.js";

export const actorOf = (given: unknown): AnyActor => figureOf(given).actor;

export const characterOf = (given: unknown): Character => ownedCharacter(actorOf(given));

export const charactersOf = (given: unknown): Character[] => figuresOf(given).map(({ actor }) => ownedCharacter(actor));

/** Undefined stays so, and leaves the choice of targets to the action. */
export const givenTargets = (given: unknown): Figure[] | undefined =>
  given === undefined ? undefined : figuresOf(given);

export function cardOf(message: unknown, refusal: Reason = "nothingToApply"): Card {
  if (!isCard(message)) throw new Refusal(refusal);
  return message;
}

const WRONG_ITEM = { weapon: "notAWeapon", technique: "notATechnique", ability: "notAnAbility" } as const;

export function itemOf<Type extends keyof typeof WRONG_ITEM>(item: unknown, type: Type): Item.OfType<Type> {
  if (!isItem(item, type)) throw new Refusal(WRONG_ITEM[type]);
  return item;
}
