/** Creating and deleting the items that a change brings or takes away. */

import type { ItemChange } from "../data/ledger/schema.js";
import { isInDoubt, lastCopyOf, stockOf } from "../data/ledger/stock.js";
import type { AnyActor } from "../data/lookup.js";
import { Refusal } from "../rules/refusal.js";
import { create, removeItems, unlessBeaten } from "./documents.js";

function isWanted(actor: AnyActor, { id, presence }: ItemChange, done: boolean): boolean {
  if (presence !== "stocked") return (presence === "added") === done;
  return stockOf(actor, id).value > 0 || (actor.items.has(id) && isInDoubt(id, actor.system.receipts));
}

function dataFor(actor: AnyActor, { id, presence, data }: ItemChange): object {
  if (presence !== "stocked") return { ...JSON.parse(data), _id: id };
  const { value: quantity, counted } = stockOf(actor, id);
  const copy = lastCopyOf(id, actor.system.receipts);
  return { ...copy, _id: id, system: { ...copy?.system, quantity, counted } };
}

/** Another client may be doing the same, so each write is followed by another look. */
const MOST_LOOKS = 6;

/** Makes the actor's items match a change that is done, or one that is not. Doing it twice changes nothing. */
export async function syncItems(actor: AnyActor, items: readonly ItemChange[], done: boolean): Promise<void> {
  const has = ({ id }: ItemChange) => actor.items.has(id);
  for (let look = 0; look < MOST_LOOKS; look++) {
    const missing = items.filter((item) => item.data && !has(item) && isWanted(actor, item, done));
    const unwanted = items.filter((item) => has(item) && !isWanted(actor, item, done));
    if (missing.length > 0) {
      const data = missing.map((item) => dataFor(actor, item));
      const made = await unlessBeaten(create(Item.implementation, data, { parent: actor, keepId: true }), () => true);
      if (made && made.length < missing.length) break;
    } else if (unwanted.length > 0) {
      await unlessBeaten(
        removeItems(
          actor,
          unwanted.map(({ id }) => id),
        ),
        () => true,
      );
    } else return;
  }
  throw new Refusal("notSaved");
}
