import { type AnyActor, isOurActor } from "../../data/lookup.js";
import { attempt } from "../../foundry/notify.js";
import { clamp } from "../../rules/modifiers.js";
import { change } from "../../state/change.js";
import { mustOwn } from "../../state/guards.js";
import { addHit, offerHit } from "../../state/hits.js";

/** A change such as "-3" is a hit like any other. A value is typed, and stands over what this user had seen. */
export async function changeHitPoints(actor: AnyActor, value: number, relative: boolean): Promise<void> {
  mustOwn(actor);
  const hit = relative && offerHit(actor, { amount: 0 - value });
  await change(actor, (draft) => (hit ? addHit(draft, hit) : draft.type("hp", clamp(value, 0, actor.system.hp.max))));
}

/** A bar's "-3" gets a receipt like any hit. Returning false stops Foundry's own write. */
export function onTokenBar(
  { attribute, value, isDelta }: { attribute: string; value: number; isDelta: boolean },
  _updates: object,
  actor: unknown,
): false | undefined {
  if (attribute !== "hp" || !isOurActor(actor)) return undefined;
  attempt(() => changeHitPoints(actor, Math.round(value), isDelta));
  return false;
}
