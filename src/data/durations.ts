/** How long an Active Effect lasts. The clock makes it expire, and the end of a scene or a day switches it off. */

import { expiredPath, lastingFor, lengthOf, timingOf } from "../foundry/compat.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { isOneOf } from "../rules/keys.js";
import { type Duration, DURATIONS, fitsDuration, secondsOf } from "../rules/time.js";
import type { AnyActor } from "./lookup.js";
import type { Patch } from "./patch.js";

type Effect = ActiveEffect.Implementation;

const DURATION_FLAG = `flags.${SYSTEM_ID}.lasts`;

/** The changes that make an effect last this long from now. */
export function timedFor(duration: Duration, rounds: number): Patch {
  const seconds = secondsOf(duration, rounds);
  return seconds === null ? {} : { ...lastingFor(seconds), [DURATION_FLAG]: duration };
}

export const hasExpired = ({ _source }: { _source: object }): boolean =>
  foundry.utils.getProperty(_source, expiredPath()) === true;

export function durationOf(effect: Effect): Duration {
  if (lengthOf(effect) === "turns") return "rounds";
  const lasts = foundry.utils.getProperty(effect, DURATION_FLAG);
  const timing = timingOf(effect);
  // Foundry's editor changes the length, and leaves our flag as it was.
  return isOneOf(DURATIONS, lasts) && timing && fitsDuration(lasts, timing.seconds) ? lasts : "lasting";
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

export const isOn = (effect: Effect): boolean => !effect.disabled && !hasExpired(effect);
