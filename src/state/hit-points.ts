import type { AnyActor } from "../data/lookup.js";
import { clamp } from "../rules/modifiers.js";
import { change } from "./change.js";
import { mustOwn } from "./guards.js";
import { addHit, prepareHit } from "./hits.js";

/** A change such as "-3" is a hit like any other. A plain value is an overwrite. */
export async function changeHitPoints(actor: AnyActor, value: number, relative: boolean): Promise<void> {
  mustOwn(actor);
  const hit = relative && (await prepareHit(actor, { amount: 0 - value }));
  await change(actor, (draft) =>
    hit ? addHit(draft, hit) : draft.overwrite("hp", clamp(value, 0, actor.system.hp.max)),
  );
}
