import {
  actorAt,
  type AnyActor,
  type AnyItem,
  type Character,
  type Craft,
  isCharacter,
  isCraft,
  isPerson,
  type Person,
  type Starship,
} from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { MOST_AMOUNT } from "../rules/amounts.js";
import { Refusal } from "../rules/refusal.js";
import { type Card, mayEdit } from "./card.js";

export function mustOwn(document: AnyActor | AnyItem): void {
  if (!document.isOwner)
    throw new Refusal("notOwner", { name: document instanceof Actor ? nameOf(document) : document.name });
}

export const isLocked = ({ pack }: { pack: string | null }): boolean =>
  pack !== null && game.packs.get(pack)?.locked !== false;

/** A GM owns what is in a locked compendium, and still cannot change it. */
export function mustWrite(document: AnyActor | AnyItem): void {
  mustOwn(document);
  if (isLocked(document)) throw new Refusal("importFirst", { name: document.name });
}

export const isGm = (): boolean => game.user.isGM;

export function mustBeGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}

export function mustEdit(card: Card): void {
  if (!mayEdit(card) || !card.isContentVisible) throw new Refusal("notAuthor");
}

export function ownedActorAt({ uuid, name }: { uuid: string; name: string }): AnyActor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("deleted", { name });
  mustOwn(actor);
  return actor;
}

export function asPerson(actor: AnyActor): Person {
  if (isCraft(actor)) throw new Refusal("peopleOnly", { name: nameOf(actor) });
  return actor;
}

export function ownedCharacter(actor: AnyActor | null): Character {
  if (!isCharacter(actor)) throw new Refusal("charactersOnly", { name: actor ? nameOf(actor) : "" });
  mustOwn(actor);
  return actor;
}

export function wholeNumber(value: unknown, min = -MOST_AMOUNT, max = MOST_AMOUNT): number {
  if (typeof value !== "number" || !Number.isInteger(value))
    throw new Refusal("notWholeNumber", { text: String(value) });
  if (value < min) throw new Refusal("tooLow", { value, min });
  if (value > max) throw new Refusal("tooHigh", { value, max });
  return value;
}

export function oneOf<Key extends string>(keys: readonly Key[], value: unknown): Key {
  const key = keys.find((candidate) => candidate.toLowerCase() === String(value).trim().toLowerCase());
  if (key === undefined)
    throw new Refusal("notAChoice", { value: String(value), choices: keys.filter(Boolean).join(", ") });
  return key;
}

export const mayCreateActors = (): boolean => game.user.can("ACTOR_CREATE");

export function mustCreateActors(): void {
  if (!mayCreateActors()) throw new Refusal("cannotCreate");
}

export function asCraft(actor: AnyActor): Craft {
  if (isPerson(actor)) throw new Refusal("craftOnly", { name: nameOf(actor) });
  return actor;
}

export function asStarship(actor: AnyActor): Starship {
  if (actor.type !== "starship") throw new Refusal("shipsOnly", { name: nameOf(actor) });
  return actor;
}

export function itemAt(actor: AnyActor, id: string): AnyItem {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("noSuchRow");
  return item as AnyItem;
}
