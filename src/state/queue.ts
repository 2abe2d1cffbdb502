/** Runs tasks one after another, so that each reads what the last one wrote. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

const running = new Map<string, Promise<unknown>>();

/** A second call for the same thing, such as a double click, shares the result of the one that is under way. */
export function once<Result>(what: string, task: () => Promise<Result>): Promise<Result> {
  const result = running.get(what) ?? task().finally(() => running.delete(what));
  running.set(what, result);
  return result as Promise<Result>;
}

const LOOK_EVERY = 100;

/** How long a client that is online gets to finish what it has begun. */
const PATIENCE = 2000;

/** Waits for another user's client, for as long as that user is online and a condition holds. */
export async function waitFor(userId: string, isBusy: () => boolean): Promise<void> {
  for (let waited = 0; waited < PATIENCE && isBusy() && game.users.get(userId)?.active; waited += LOOK_EVERY)
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
}

/** Runs a task for each at the same time. A failure is thrown only once the rest have finished, so that nothing is left under way. */
export async function together<Each>(list: readonly Each[], task: (each: Each) => unknown): Promise<void> {
  const results = await Promise.allSettled(list.map(async (each) => task(each)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
