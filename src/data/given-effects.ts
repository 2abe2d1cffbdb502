/** The marks on an Active Effect that a card has given. */

import { SYSTEM_ID } from "../foundry/system.js";
import { hasExpired } from "./durations.js";

type Effect = ActiveEffect.Implementation;

/** Its `source` is the same for each use of one item, and a later use has a higher `order`. */
export const GIVEN_FLAG = `flags.${SYSTEM_ID}.given`;

export function markOn(effect: object): { source?: string; order?: number } {
  return Object(foundry.utils.getProperty(effect, GIVEN_FLAG));
}

export const isGiven = (effect: object): boolean => markOn(effect).source !== undefined;

/** A second use never stacks. The first stays underneath, so that either can be undone. */
export function isSuperseded(effect: Effect): boolean {
  const { source, order = 0 } = markOn(effect);
  if (source === undefined || !(effect.parent instanceof Actor)) return false;
  return effect.parent.effects.some((other) => {
    const mark = markOn(other);
    const lead = (mark.order ?? 0) - order || Number((other.id ?? "") > (effect.id ?? ""));
    return mark.source === source && lead > 0 && !other.disabled && !hasExpired(other);
  });
}
