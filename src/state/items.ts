/** Creating and deleting the items and effects that a change brings or takes away. */

import { fingerprint } from "../data/items/identity.js";
import { amountOf, type Receipt } from "../data/ledger/receipts.js";
import { type ItemChange, stockIn } from "../data/ledger/schema.js";
import { isInDoubt, lastCopyOf, stockOf, storedStock } from "../data/ledger/stock.js";
import { type AnyActor, idOf, type Stack, stacksOf } from "../data/lookup.js";
import { Refusal } from "../rules/refusal.js";
import { create, removeEmbedded, unlessBeaten } from "./documents.js";

function isWanted(actor: AnyActor, { id, presence }: ItemChange, done: boolean): boolean {
  if (presence !== "stocked") return (presence === "added") === done;
  return stockOf(actor, id).value > 0 || (actor.items.has(id) && isInDoubt(id, actor.system.receipts));
}

function dataFor(actor: AnyActor, { id, presence, data }: ItemChange): object {
  if (presence !== "stocked") return { ...JSON.parse(data), _id: id };

  const copy = lastCopyOf(id, actor.system.receipts);
  return { ...copy, _id: id, system: { ...copy?.system, ...storedStock(stockOf(actor, id)) } };
}

const hasCopy = ({ system }: AnyActor, { id, presence, data }: ItemChange): boolean =>
  presence === "stocked" ? lastCopyOf(id, system.receipts) !== null : data !== "";

/** Another client may be doing the same, so each write is followed by another look. */
const MOST_LOOKS = 6;

async function sync(
  actor: AnyActor,
  name: "Item" | "ActiveEffect",
  entries: readonly ItemChange[],
  done: boolean,
): Promise<void> {
  const has = ({ id }: ItemChange) => (name === "Item" ? actor.items : actor.effects).has(id);
  for (let look = 0; look < MOST_LOOKS; look++) {
    const missing = entries.filter((entry) => hasCopy(actor, entry) && !has(entry) && isWanted(actor, entry, done));
    const unwanted = entries.filter((entry) => has(entry) && !isWanted(actor, entry, done)).map(({ id }) => id);
    if (missing.length > 0) {
      const data = missing.map((entry) => dataFor(actor, entry));
      const { implementation } = name === "Item" ? Item : ActiveEffect;
      const made = await unlessBeaten(create(implementation, data, { parent: actor, keepId: true }), () => true);
      if (made && made.length < missing.length) break;
    } else if (unwanted.length > 0) await unlessBeaten(removeEmbedded(actor, name, unwanted), () => true);
    else return;
  }
  throw new Refusal("notSaved");
}

/** Makes the actor's items and effects match a change that is done, or one that is not. Idempotent. */
export async function syncItems(actor: AnyActor, entries: readonly ItemChange[], done: boolean): Promise<void> {
  for (const [name, own] of Map.groupBy(entries, ({ isEffect }) => (isEffect ? "ActiveEffect" : "Item")))
    await sync(actor, name, own, done);
}

/** The stacks that undoing a receipt will change, each with a copy in case the undo empties it. */
export function stacksToUndo(actor: AnyActor, done: Receipt): ItemChange[] {
  return stockIn(done).flatMap(({ tally: id }) => {
    const data = JSON.stringify(actor.items.get(id)?.toObject()) ?? "";
    return id === "credits" ? [] : { id, presence: "stocked", isEffect: false, data };
  });
}

/** The stacks that a receipt has added to, and that the actor still has. */
export const arrivalsOf = (actor: AnyActor, receipt: Receipt): Stack[] =>
  stacksOf(actor).filter((stack) => amountOf(receipt, idOf(stack)) > 0);

/** What a receipt keeps about its items once it is closed: only what its Undo needs. */
export function keptOfItems(actor: AnyActor, receipt: Receipt): Pick<Receipt, "items" | "prints"> {
  return {
    items: receipt.items.flatMap((entry) => {
      if (entry.presence !== "stocked") return { ...entry, data: "" };
      return actor.items.has(entry.id) ? [] : entry;
    }),
    prints: arrivalsOf(actor, receipt).map((stack) => fingerprint(stack._source, idOf(stack))),
  };
}
