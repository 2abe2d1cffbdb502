import type { AnyActor } from "../data/lookup.js";
import type { Condition } from "../rules/people.js";
import { updateUnlessEmpty } from "./documents.js";
import { isLocked } from "./guards.js";
import { Queue } from "./queue.js";
import { announceCondition, markFormat1Condition } from "./statuses.js";
import { tidy } from "./tidy.js";

const queues = new Map<string, Queue>();

/**
 * Runs a task as this client's only writer to an actor and its items, and then tidies up after it. A task must not ask
 * for another turn, and must not fire our hooks: a listener may call the API.
 */
export async function inTurn<Result>(actor: AnyActor, task: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(actor.uuid) ?? new Queue();
  queues.set(actor.uuid, queue);
  const gained: Condition[] = [];
  const result = await queue.add(async () => {
    // A gunner takes a turn on a craft that they do not own, and writes nothing to it.
    if (!actor.isOwner || isLocked(actor)) return task();
    await markFormat1Condition(actor);
    await updateUnlessEmpty(actor, { ...actor.system.tallies.moveFormat1(), ...actor.system.staleLists });
    try {
      return await task();
    } finally {
      gained.push(...(await tidy(actor)));
    }
  });
  for (const condition of gained) await announceCondition(actor, condition);
  return result;
}

/** Tidies up after a write that did not come through here, such as a macro's. */
export const tidyUp = (actor: AnyActor): Promise<void> => inTurn(actor, async () => {});
