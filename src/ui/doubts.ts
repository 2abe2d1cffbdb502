import { isAboard } from "../data/actors/crew.js";
import { isDead, isDestroyed } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { areAllies } from "../foundry/map/sides.js";
import type { Figure } from "../foundry/map/tokens.js";
import { t } from "../foundry/text/i18n.js";

/** Foundry keeps a target until it is changed, so there is nearly always one left over. These tell it from one that is meant. */

export type Doubt = "dead" | "destroyed" | "oneself" | "ownSide" | "outsideChase";

export interface Intent {
  /** Who acts against the targets. Without this, the action does them no harm. */
  by?: Figure | undefined;
  /** The other side of a chase that is under way. Empty outside one. */
  chased?: readonly Figure[];
}

/** Why someone is unlikely to be meant, or null. */
export function doubtAbout(target: Figure, { by, chased = [] }: Intent): Doubt | null {
  const { actor } = target;
  if (isDead(actor)) return "dead";
  if (!by) return null;
  if (isDestroyed(actor)) return "destroyed";
  if (actor === by.actor) return "oneself";
  if (isAboard(by.actor, target.actor)) return "ownSide";
  if (chased.length === 0) return areAllies(by, target) ? "ownSide" : null;
  const isInChase = chased.some((other) => other.actor === actor || isAboard(actor, other.actor));
  return isInChase ? null : areAllies(by, target) ? "ownSide" : "outsideChase";
}

export const doubtText = (target: Figure, doubt: Doubt): string => t(`Doubt.${doubt}`, { name: nameOf(target) });

/** Whom an attack goes to, or is offered first: the targets that make sense, or else the only opponent in a chase. */
export function likelyTargets(targeted: readonly Figure[], intent: Intent): Figure[] {
  const { chased = [] } = intent;
  const sound = targeted.filter((target) => !doubtAbout(target, intent));
  return sound.length === 0 && chased.length === 1 ? [...chased] : sound;
}
