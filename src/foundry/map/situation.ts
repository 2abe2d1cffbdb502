import { isAboard } from "../../data/actors/crew.js";
import { type AnyActor, type Craft, isDestroyed, isDown, isPerson, itemsOf } from "../../data/lookup.js";
import type { Situation } from "../../rules/situation.js";
import { isMelee } from "../../rules/weapons.js";
import { setting } from "../settings.js";
import { SYSTEM_ID } from "../system.js";
import { measure } from "./measure.js";
import { areFoes } from "./sides.js";
import { actorsOf, type Figure, type MapToken, selectedFigures, tokenOf, withActors } from "./tokens.js";
import { Sight } from "./walls.js";

export const PARTICULATES_FLAG = `flags.${SYSTEM_ID}.particulates`;

export const hasParticulates = (scene: object | null | undefined): boolean =>
  foundry.utils.getProperty(scene ?? {}, PARTICULATES_FLAG) === true;

/**
 * Every craft in the world or in view that has this actor aboard. A directory craft's tokens all inherit its crew, so
 * only one of them counts: a selected one, or else the first that the user can see.
 */
export function craftCarrying(actor: AnyActor): Craft[] {
  const placed = canvas.scene?.tokens.filter(({ actorLink }) => !actorLink).map((token) => token.actor) ?? [];
  const carries = (craft: unknown) => isAboard(actor, craft);
  const listed = (game.actors.contents as unknown[]).filter(carries);
  const tokens = ([...actorsOf(selectedFigures()), ...placed] as unknown[]).filter(carries);
  const standIns = listed.map((craft) => tokens.find((one) => one.id === craft.id && tokenOf(one)) ?? craft);
  return [...new Set([...standIns, ...tokens.filter(({ id }) => !listed.some((craft) => craft.id === id))])];
}

/** Hidden tokens count only for the GM's own. */
const countsFor = (actor: AnyActor, { hidden }: MapToken): boolean =>
  !hidden || (game.user.isGM && !actor.hasPlayerOwner);

export const isArmedForMelee = (actor: unknown): boolean =>
  isPerson(actor) &&
  !isDown(actor) &&
  itemsOf(actor, "weapon").some(({ system }) => system.readied && system.quantity > 0 && isMelee(system));

/** A living foe with a melee weapon readied stands next to the token. */
function isEngaged({ actor, token }: Figure, sight: Sight | null): boolean {
  if (!token || !isPerson(actor)) return false;

  const isBeside = (other: MapToken): boolean =>
    countsFor(actor, other) && measure(token, other)?.adjacent === true && !sight?.isCutOffFrom(other);
  return withActors(token.parent?.tokens.filter(isBeside) ?? []).some(
    (other) => areFoes({ actor, token }, other) && isArmedForMelee(other.actor),
  );
}

export const coverOf = ({ statuses }: AnyActor): Situation["cover"] =>
  statuses.has("coverPerfect") ? "perfect" : statuses.has("coverTypical") ? "typical" : "none";

/** Range, and cover. A cover status replaces what the walls give. */
function across(origin: MapToken | null, { actor, token }: Figure, sight: Sight | null): Partial<Situation> {
  const range = origin && token && measure(origin, token);
  const stated = coverOf(actor);
  if (!range || !token || !sight) return { ...range, cover: stated };
  const adjacent = range.adjacent && !sight.isCutOffFrom(token);
  if (stated !== "none") return { ...range, adjacent, cover: stated };
  const { cover, inSight } = sight.of(token);
  return { ...range, adjacent, cover, behindWall: cover !== "none", outOfSight: !inSight };
}

/** The token that someone acts from: their own, or that of the craft that they are in. */
export const standpointOf = ({ actor, token }: Figure): MapToken | null =>
  token ?? craftCarrying(actor).map(tokenOf).find(Boolean) ?? null;

/** Reads the map once for an attacker, and returns what it shows for each target, or for none. */
export function surveyFrom(attacker: Figure): (target?: Figure) => Partial<Situation> {
  const { statuses } = attacker.actor;
  const origin = standpointOf(attacker);
  const sight = origin && setting("wallCover") ? new Sight(origin) : null;
  const shared = {
    attackerProne: statuses.has("prone"),
    unseen: statuses.has("blind"),
    engaged: isEngaged(attacker, sight),
    particulates: statuses.has("particulates") || hasParticulates(origin?.parent ?? canvas.scene),
  };
  return (target) => {
    if (!target) return shared;
    const has = (status: string) => target.actor.statuses.has(status);
    return {
      ...shared,
      ...across(origin, target, sight),
      targetProne: has("prone"),
      unseen: shared.unseen || has("invisible"),
      particulates: shared.particulates || has("particulates"),
    };
  };
}

/** Everyone else within some metres of a target, seen or hidden, unless a wall hides them from it. Nearest first. */
function caughtAround({ token: centre }: Figure, radius: number): Figure[] {
  if (!centre?.parent || radius === 0) return [];
  const sight = new Sight(centre);
  const distance = (token: MapToken) => measure(centre, token)?.distance ?? Infinity;
  const near = centre.parent.tokens.filter(
    (token) => token !== centre && distance(token) <= radius && sight.of(token).inSight,
  );
  return withActors(near.sort((a, b) => distance(a) - distance(b))).filter(({ actor }) => !isDestroyed(actor));
}

/** Each target, and then everyone else whom a blast catches, once, with the target that they are near. */
export function inTheBlast(targets: readonly Figure[], radius: number): Map<Figure, Figure> {
  const listed = new Set(actorsOf(targets));
  const caught = new Map<Figure, Figure>(targets.map((target) => [target, target]));
  for (const target of targets)
    for (const other of caughtAround(target, radius)) {
      if (!listed.has(other.actor)) caught.set(other, target);
      listed.add(other.actor);
    }
  return caught;
}
