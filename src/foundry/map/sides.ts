import { aboard } from "../../data/actors/crew.js";
import {
  type AnyActor,
  type Craft,
  idOf,
  isCraft,
  isDead,
  isOurActor,
  isStarship,
  listedActors,
  ownersOf,
  type Starship,
} from "../../data/lookup.js";
import { type Figure, placedToken } from "./tokens.js";

/** The one answer to "whose side is this on?". */

export type Allegiance = "party" | "neutral" | "foe";

const players = (): User.Implementation[] => game.users.filter(({ isGM }) => !isGM);

function byDisposition({ actor, token }: Figure): Allegiance {
  const disposition = (token ?? placedToken(actor) ?? actor.prototypeToken).disposition ?? 0;
  return disposition > 0 ? "party" : disposition < 0 ? "foe" : "neutral";
}

/** A craft's token is neutral until someone changes it, so its crew says more. A passenger may be a prisoner, and says least. */
function sideOfCraft(craft: Craft, shown: Allegiance): Allegiance {
  const living = aboard(craft).filter(({ person }) => !isDead(person));
  const crew = living
    .filter(({ seats }) => seats.some((seat) => seat !== "passenger"))
    .map(({ person }) => sideOf(person));
  if (crew.includes("party")) return "party";
  if (shown !== "neutral") return shown;
  if (players().some((user) => craft.testUserPermission(user, "OBSERVER"))) return "party";
  if (crew.includes("foe")) return "foe";
  return living.some(({ person }) => isOfParty(person)) ? "party" : "neutral";
}

/** What the players own is theirs. A character's token is friendly by default, so a hostile one has been turned. */
export function sideOf(who: Figure | AnyActor): Allegiance {
  const figure = isOurActor(who) ? { actor: who, token: null } : who;
  const { actor } = figure;
  const shown = byDisposition(figure);
  if (actor.hasPlayerOwner) return actor.type === "character" && shown === "foe" ? shown : "party";
  return isCraft(actor) ? sideOfCraft(actor, shown) : shown;
}

export const isOfParty = (who: Figure | AnyActor): boolean => sideOf(who) === "party";

export const partysShips = (): Starship[] => listedActors().filter(isStarship).filter(isOfParty);

/** Those who are neutral have neither allies nor foes. */
export const areAllies = (a: Figure, b: Figure): boolean => sideOf(a) !== "neutral" && sideOf(a) === sideOf(b);

export function areFoes(a: Figure, b: Figure): boolean {
  const sides = [sideOf(a), sideOf(b)];
  return sides.includes("party") && sides.includes("foe");
}

/** The ids of those who are told of an actor's dealings: its owners, and for the party's craft, its crew and observers. */
export function readersOf(actor: AnyActor): string[] {
  if (!isCraft(actor) || !isOfParty(actor)) return ownersOf(actor).map(idOf);
  const observers = players().filter((user) => actor.testUserPermission(user, "OBSERVER"));
  return [...ownersOf(actor, ...aboard(actor).map(({ person }) => person)), ...observers].map(idOf);
}
