import { effectsOn, endOf, hasExpired, isOn, timedFor } from "../../../data/durations.js";
import { type AnyActor, type AnyItem, everyActor } from "../../../data/lookup.js";
import type { Patch } from "../../../data/patch.js";
import { addingEffect, expiredPath, lengthOf, startingNow, withoutEnd } from "../../../foundry/compat.js";
import { iconPath, ICONS } from "../../../foundry/system.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Duration } from "../../../rules/time.js";
import { changeEmbedded } from "../../../state/change.js";
import { create, unlessBeaten, update } from "../../../state/documents.js";
import { wholeNumber } from "../../../state/guards.js";

type Effect = ActiveEffect.Implementation;
export type Holder = AnyActor | AnyItem;

interface Bonus {
  name: string;
  /** The path that it adds to. */
  path: string;
  value: number;
  duration?: Duration;
  rounds?: number;
}

const addEffect = (holder: Holder, data: object): Promise<unknown> =>
  changeEmbedded(holder, () =>
    create(ActiveEffect.implementation, [foundry.utils.expandObject(data)], { parent: holder }),
  );

export function addBonus(
  holder: Holder,
  { name, path, value, duration = "lasting", rounds = 1 }: Bonus,
): Promise<unknown> {
  if (name.trim() === "") throw new Refusal("needsName");

  return addEffect(holder, {
    name,
    img: iconPath(ICONS.effect),
    transfer: true,
    ...addingEffect(path, value),
    ...timedFor(duration, wholeNumber(rounds, 1)),
  });
}

/** The changes that switch an effect on. One that is timed starts again. */
const afresh = (effect: Effect): Patch => ({
  disabled: false,
  ...((lengthOf(effect) !== "none" || hasExpired(effect)) && startingNow()),
});

export const toggleEffect = (effect: Effect, holder: Holder): Promise<unknown> =>
  changeEmbedded(holder, () => update(effect, isOn(effect) ? { disabled: true } : afresh(effect)));

/** An item's effect holds whenever the item is readied, so there the copy has no length. */
export function copyEffect(effect: Effect, holder: Holder): Promise<unknown> {
  const { _id, ...data } = effect.toObject();
  return addEffect(holder, { ...data, ...afresh(effect), ...(holder instanceof Item && withoutEnd()) });
}

function isMarkedWrongly(effect: Effect): boolean {
  const end = endOf(effect);
  return end !== null && hasExpired(effect) !== game.time.worldTime >= end;
}

/** Marks the effects whose time is up, and revives those that have time left again. */
export async function followClock(actors: readonly AnyActor[] = everyActor()): Promise<void> {
  // A token that inherits an effect follows its actor, which comes earlier.
  for (const actor of actors) {
    for (const effect of effectsOn(actor).filter(isMarkedWrongly)) {
      const isGone = () => !effectsOn(actor).includes(effect);
      await changeEmbedded(actor, async () => {
        if (isMarkedWrongly(effect))
          await unlessBeaten(update(effect, { [expiredPath()]: !hasExpired(effect) }), isGone);
      });
    }
  }
}
