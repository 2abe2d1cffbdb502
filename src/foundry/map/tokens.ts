import {
  type AnyActor,
  type Character,
  isCharacter,
  isDead,
  isOurActor,
  isPile,
  listedActors,
} from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { t } from "../text/i18n.js";

export type MapToken = TokenDocument.Implementation;

/** An actor, and the token that stands for it, if there is one. */
export interface Figure {
  actor: AnyActor;
  token: MapToken | null;
}

const controlled = (): MapToken[] =>
  (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ document }) => document);

export const isShown = ({ hidden }: MapToken): boolean => game.user.isGM || !hidden;

/** Whether this user sees a token now. It filters what a player is shown, and is never a rule. */
export const isInSight = (token: MapToken): boolean =>
  isShown(token) && (token.isOwner || token.object?.isVisible === true);

/** A target that has gone out of sight stays targeted, and its range would tell where it is. */
export const isSeen = ({ token }: Figure): boolean => token === null || isInSight(token);

/** An actor's token on the scene in view, hidden or not. Of several, a selected one comes first, and a hidden one last. */
export function placedToken(actor: AnyActor): MapToken | undefined {
  if (actor.token) return actor.token;
  const standsFor = (token: MapToken) => token.actorLink && token.actorId === actor.id;
  const placed = canvas.scene?.tokens.filter(standsFor) ?? [];
  return controlled().find(standsFor) ?? placed.find(({ hidden }) => !hidden) ?? placed[0];
}

/** A player never finds a hidden one. */
export function tokenOf(actor: AnyActor): MapToken | null {
  const token = placedToken(actor);
  return token && isShown(token) ? token : null;
}

/** Accepts an actor, a token or a token's document. */
export function figureOf(given: unknown): Figure {
  if (isOurActor(given)) return { actor: given, token: tokenOf(given) };
  const token: unknown = given instanceof TokenDocument ? given : Reflect.get(Object(given), "document");
  if (!(token instanceof TokenDocument)) throw new Refusal("notAnActor");
  const actor: unknown = token.actor;
  if (!isOurActor(actor))
    throw new Refusal("tokenWithoutActor", { name: isShown(token) ? token.name : t("Card.someone") });
  return { actor, token: isShown(token) ? token : null };
}

/** Accepts one or many. */
export function eachFigure(given: unknown): Figure[] {
  const many = typeof given === "object" && given !== null && Symbol.iterator in given;
  return (many ? [...(given as Iterable<unknown>)] : [given]).map(figureOf);
}

export const eachOnce = (figures: readonly Figure[]): Figure[] => [
  ...new Map(figures.map((figure) => [figure.actor.uuid, figure])).values(),
];

/** Accepts one or many, and gives each actor only once. */
export const figuresOf = (given: unknown): Figure[] => eachOnce(eachFigure(given));

export const actorsOf = (figures: readonly Figure[]): AnyActor[] => figures.map(({ actor }) => actor);

export const withActors = (tokens: MapToken[]): Figure[] => figuresOf(tokens.filter(({ actor }) => isOurActor(actor)));

export const selectedFigures = (): Figure[] => withActors(controlled());

/** Everyone whom the user could name: the tokens in sight, and the directory's actors that have none there. */
export function knownFigures(): Figure[] {
  const placed = canvas.scene?.tokens.filter(isInSight) ?? [];
  const listed: unknown[] = game.actors.filter(
    (actor) => actor.visible && !isPile(actor) && !placed.some(({ actorId }) => actorId === actor.id),
  );
  return [...withActors(placed), ...figuresOf(listed.filter(isOurActor))];
}

export const playerCharacters = (): Character[] =>
  listedActors()
    .filter(isCharacter)
    .filter(({ hasPlayerOwner }) => hasPlayerOwner);

/** The players' living characters. */
export const party = (): Character[] => playerCharacters().filter((character) => !isDead(character));

export function releaseTargets(figures: readonly Figure[]): void {
  for (const target of game.user.targets)
    if (figures.some(({ token }) => token === target.document)) target.setTarget(false, { releaseOthers: false });
}
