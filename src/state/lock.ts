import { type AnyActor, exists } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import type { Condition } from "../rules/people.js";
import { Refusal } from "../rules/refusal.js";
import { unlessBeaten } from "./documents.js";
import { isLocked } from "./guards.js";
import { Queue } from "./queue.js";
import { announceCondition } from "./statuses.js";
import { tidy } from "./tidy.js";

const queues = new Map<string, Queue>();

/**
 * Runs a task as this client's only writer to an actor and its items, and then tidies the actor.
 * The task must not take another lock, and must not fire our hooks, because a listener may call the API.
 */
export async function withActorLock<Result>(actor: AnyActor, task: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(actor.uuid) ?? new Queue();
  queues.set(actor.uuid, queue);
  const gained: Condition[] = [];

  async function runAndTidy(): Promise<Result> {
    // A gunner locks a craft that they do not own, and writes nothing to it.
    if (!actor.isOwner || isLocked(actor)) return task();
    try {
      return await task();
    } finally {
      gained.push(...((await unlessBeaten(tidy(actor), () => !exists(actor))) ?? []));
    }
  }

  const result = await queue.add(runAndTidy).catch((error: unknown) => {
    throw exists(actor) ? error : new Refusal("deleted", { name: nameOf(actor) });
  });
  for (const condition of gained) await announceCondition(actor, condition);
  return result;
}

/** Waits for this client's writes to an actor, and tidies up after any plain write, such as a macro's. */
export const tidyUp = (actor: AnyActor): Promise<void> => withActorLock(actor, async () => {});
