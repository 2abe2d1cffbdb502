import { type AnyActor, exists, idOf, isStack } from "../data/lookup.js";
import type { Condition } from "../rules/people.js";
import { unlessBeaten, updateUnlessEmpty } from "./documents.js";
import { droppable, dropPatch } from "./retention.js";
import { giveCondition, removeStaleCondition } from "./statuses.js";
import { finishedWaiting } from "./waiting.js";

/** An overwrite drops no receipts, so this many may pile up before a write is spent on dropping them. */
const SPARE_RECEIPTS = 10;

/** Other clients' writes can land while ours travel, so each pass looks again. A module's veto would loop for ever. */
const MOST_PASSES = 12;

function storeNumbers(actor: AnyActor): Promise<boolean> {
  const old = droppable(actor);
  const dropping = old.length > SPARE_RECEIPTS ? dropPatch(actor, old) : {};
  return updateUnlessEmpty(actor, { ...actor.system.tallies.catchUp(), ...dropping, ...finishedWaiting(actor) });
}

async function storeQuantities(actor: AnyActor): Promise<boolean> {
  const items: unknown[] = actor.items.contents;
  for (const item of items.filter(isStack)) {
    const stored = updateUnlessEmpty(item, item.system.staleStock);
    if (await unlessBeaten(stored, () => !actor.items.has(idOf(item)))) return true;
  }
  return false;
}

/**
 * Makes what is stored match what follows from the receipts: numbers, quantities and statuses. Only the
 * statuses matter to play, so it is safe to cut short. Returns the conditions that this client gave.
 */
export async function tidy(actor: AnyActor): Promise<Condition[]> {
  const gained: Condition[] = [];
  for (let pass = 0; pass < MOST_PASSES && exists(actor); pass++) {
    const { condition } = actor.system;
    if (await removeStaleCondition(actor)) continue;
    if (condition && !actor.statuses.has(condition)) {
      if (await giveCondition(actor, condition)) gained.push(condition);
    } else if (!((await storeNumbers(actor)) || (await storeQuantities(actor)))) break;
  }
  return gained;
}
