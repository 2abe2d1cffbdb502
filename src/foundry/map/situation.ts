import { aboard } from "../../data/actors/crew.js";
import { type AnyActor, type Craft, isCraft, isDown, isPerson, itemsOf } from "../../data/lookup.js";
import type { Situation } from "../../rules/situation.js";
import { isMelee } from "../../rules/weapons.js";
import { SYSTEM_ID } from "../system.js";
import { measure } from "./measure.js";
import { actorsOf, type Figure, type MapToken, selectedFigures, tokenOf } from "./tokens.js";

export const PARTICULATES_FLAG = `flags.${SYSTEM_ID}.particulates`;

export const hasParticulates = (scene: object | null | undefined): boolean =>
  foundry.utils.getProperty(scene ?? {}, PARTICULATES_FLAG) === true;

/**
 * Every craft in the world or in view that has this actor aboard. A directory craft's tokens all inherit its crew, so
 * only one of them counts: a selected one, or else the first that the user can see.
 */
export function craftCarrying(actor: AnyActor): Craft[] {
  const placed = canvas.scene?.tokens.filter(({ actorLink }) => !actorLink).map((token) => token.actor) ?? [];
  const carries = (craft: unknown): craft is Craft =>
    isCraft(craft) && aboard(craft).some(({ person }) => person.uuid === actor.uuid);
  const listed = (game.actors.contents as unknown[]).filter(carries);
  const tokens = ([...actorsOf(selectedFigures()), ...placed] as unknown[]).filter(carries);
  const standIns = listed.map((craft) => tokens.find((one) => one.id === craft.id && tokenOf(one)) ?? craft);
  return [...new Set([...standIns, ...tokens.filter(({ id }) => !listed.some((craft) => craft.id === id))])];
}

/** A living foe with a melee weapon readied stands next to the token. */
function isEngaged({ actor, token }: Figure): boolean {
  if (!token || !isPerson(actor)) return false;
  const seesHidden = game.user.isGM && !actor.hasPlayerOwner;
  const threatens = (other: MapToken) => {
    if (other.disposition * token.disposition >= 0 || (other.hidden && !seesHidden)) return false;
    if (!measure(token, other)?.adjacent) return false;
    const foe: unknown = other.actor;
    if (!isPerson(foe) || isDown(foe)) return false;
    return itemsOf(foe, "weapon").some(({ system }) => system.readied && system.quantity > 0 && isMelee(system));
  };
  return token.parent?.tokens.some(threatens) ?? false;
}

export const coverOf = ({ statuses }: AnyActor): Situation["cover"] =>
  statuses.has("coverPerfect") ? "perfect" : statuses.has("coverTypical") ? "typical" : "none";

/** Reads the map once for an attacker, and returns what it shows for each target, or for none. */
export function surveyFrom(attacker: Figure): (target?: Figure) => Partial<Situation> {
  const { statuses } = attacker.actor;
  const origin = attacker.token ?? craftCarrying(attacker.actor).map(tokenOf).find(Boolean);
  const shared = {
    attackerProne: statuses.has("prone"),
    engaged: isEngaged(attacker),
    particulates: statuses.has("particulates") || hasParticulates(origin?.parent ?? canvas.scene),
  };
  return (target) => {
    if (!target) return shared;
    const has = (status: string) => target.actor.statuses.has(status);
    return {
      ...shared,
      ...(origin && target.token && measure(origin, target.token)),
      targetProne: has("prone"),
      cover: coverOf(target.actor),
      particulates: shared.particulates || has("particulates"),
    };
  };
}
