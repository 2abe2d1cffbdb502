/** How long an Active Effect lasts. The clock makes it expire, and the end of a scene or a day switches it off. */

import { expiredPath, timingOf } from "../foundry/compat.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { isOneOf } from "../rules/keys.js";
import { type Duration, DURATIONS } from "../rules/time.js";
import type { AnyActor } from "./lookup.js";

type Effect = ActiveEffect.Implementation;

export const DURATION_FLAG = `flags.${SYSTEM_ID}.lasts`;

export const hasExpired = ({ _source }: { _source: object }): boolean =>
  foundry.utils.getProperty(_source, expiredPath()) === true;

export function durationOf(effect: Effect): Duration {
  const lasts = foundry.utils.getProperty(effect, DURATION_FLAG);
  return isOneOf(DURATIONS, lasts) && timingOf(effect) ? lasts : "lasting";
}

/** The time on the world's clock at which an effect runs out. */
export function endOf(effect: Effect): number | null {
  const timing = timingOf(effect);
  return timing && timing.start !== null ? timing.start + timing.seconds : null;
}

export const effectsOn = (actor: AnyActor): Effect[] => [...actor.allApplicableEffects()];

/** The effects that are running, and last for one of these durations. */
export const effectsLasting = (actor: AnyActor, durations: readonly Duration[]): Effect[] =>
  effectsOn(actor).filter(
    (effect) => !effect.disabled && !hasExpired(effect) && durations.includes(durationOf(effect)),
  );
