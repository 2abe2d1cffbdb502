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
import { Refusal } from "../rules/refusal.js";
import { type Card, mayEdit } from "./card.js";

/** `name` is the name that the user knows it by, where that is not its own. */
export function mustOwn(document: { isOwner: boolean; name: string }, name = document.name): void {
  if (!document.isOwner) throw new Refusal("notOwner", { name });
}

export function mustBeInWorld(actor: AnyActor): void {
  if (actor.pack) throw new Refusal("importFirst", { name: actor.name });
}

export function mustBeGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}

export function mustEdit(card: Card): void {
  if (!mayEdit(card) || !card.isContentVisible) throw new Refusal("notAuthor");
}

export function ownedActorAt({ uuid, name }: { uuid: string; name: string }): AnyActor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("deleted", { name });
  mustOwn(actor, name);
  return actor;
}

export function asPerson(actor: AnyActor): Person {
  const { name } = actor;
  if (!isPerson(actor)) throw new Refusal("peopleOnly", { name });
  return actor;
}

export function ownedCharacter(actor: AnyActor | null): Character {
  if (!isCharacter(actor)) throw new Refusal("charactersOnly", { name: actor?.name ?? "" });
  mustOwn(actor);
  return actor;
}

export function wholeNumber(value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value))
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
  const { name } = actor;
  if (!isCraft(actor)) throw new Refusal("craftOnly", { name });
  return actor;
}

export function asStarship(actor: AnyActor): Starship {
  if (actor.type !== "starship") throw new Refusal("shipsOnly", { name: actor.name });
  return actor;
}

export function itemAt(actor: AnyActor, id: string): AnyItem {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("noSuchRow");
  return item as AnyItem;
}
