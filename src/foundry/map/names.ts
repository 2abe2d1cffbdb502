/** The one gate for every name that a player may be shown. An actor's own name can give away what its token hides. */

import type { Target } from "../../data/card-fields.js";
import { type AnyActor, isOurActor } from "../../data/lookup.js";
import type { Subject } from "../../data/subject.js";
import { uuidKey } from "../../rules/hash.js";
import { Refusal } from "../../rules/refusal.js";
import { type Face, faceOf } from "../faces.js";
import { t } from "../text/i18n.js";
import { listText } from "../text/labels.js";
import { type Figure, figureOf, placedToken } from "./tokens.js";

/** Whether the players are not to know that it is there. */
export const isHidden = ({ actor, token }: Figure): boolean =>
  !actor.hasPlayerOwner && ((token ?? placedToken(actor))?.hidden ?? false);

const tokenName = ({ actor, token }: Figure): string => token?.name || actor.prototypeToken.name || actor.name;

/** Whether this user is to be told nothing about someone. */
export const isUnknown = (figure: Figure): boolean =>
  isHidden(figure) && !figure.actor.testUserPermission(game.user, "OBSERVER");

/** What to call someone on this user's own screen: in a refusal, a dialog or a sheet. */
export function nameOf(who: Figure | AnyActor): string {
  const figure = isOurActor(who) ? figureOf(who) : who;
  if (isUnknown(figure)) return t("Card.someone");
  return !figure.token && figure.actor.visible ? figure.actor.name : tokenName(figure);
}

/** Someone as a card stores them, which is as any player may know them. `nameOn` reads the name back. */
export function subjectOf(figure: Figure): Subject {
  const hidden = isHidden(figure);
  return { uuid: figure.actor.uuid, name: hidden ? t("Card.someone") : tokenName(figure), hidden };
}

/** As the token shows it, because a portrait can give away what a token hides. A film or a wildcard is no picture. */
export function publicFace(figure: Figure): Face {
  const { src } = (figure.token ?? figure.actor.prototypeToken).texture;
  return isHidden(figure) || !src || /\*|\.(webm|mp4|m4v|ogv)$/i.test(src)
    ? { img: "", hue: "" }
    : faceOf(figure.actor, src);
}

/** What to show of someone on this user's own screen. */
export const knownFace = (actor: AnyActor): Face =>
  actor.visible && !isUnknown(figureOf(actor)) ? faceOf(actor) : publicFace(figureOf(actor));

/** A card cannot find an actor in a compendium again. */
export function mustBeInWorld(actor: AnyActor): void {
  if (actor.pack) throw new Refusal("importFirst", { name: nameOf(actor) });
}

export function targetOf(figure: Figure): Target {
  const { uuid, system } = figure.actor;
  mustBeInWorld(figure.actor);
  return {
    ...subjectOf(figure),
    face: publicFace(figure),
    id: uuidKey(uuid),
    dyingAt: system.condition === "dying" ? system.receipts.nextOrder : 0,
    defence: system.defence,
  };
}

export const namesOf = (figures: readonly Figure[]): string => listText(figures.map(nameOf));
