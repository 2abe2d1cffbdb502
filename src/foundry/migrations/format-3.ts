/** Format 3 drops what format 2 kept for format 1, and keeps less in a receipt. */
import { fingerprint } from "../../data/items/identity.js";
import { addGainedFields } from "./gained-fields.js";
import { isRecord, leave, listIn, partOf, rename, type Source, takeOut } from "./source.js";

/** A move that had left its giver in format 1, and had not been seen to arrive. */
export interface Outgoing {
  id: string;
  to: string;
  amount: number;
}

export interface ActorLeftovers {
  outgoing: Outgoing;
  /** The ids of the moves of credits that had arrived. */
  received: string[];
  /** The card that a class ability was last spent on. */
  abilityCard: string;
  undoneAmmoCards: string[];
}

function leaveOutgoing(source: Source): void {
  const { outgoing } = takeOut(partOf(source, "system"), "outgoing");
  if (isRecord(outgoing) && outgoing.id) leave(source, "outgoing", outgoing);
}

export function itemToFormat3(source: Source): void {
  leaveOutgoing(source);
  for (const line of listIn(source, "system.counted")) takeOut(line, "moved", "before", "after");
}

/** A closed receipt keeps a fingerprint of each stack that it brought, in place of a copy. */
function slim(receipt: Source): void {
  const isArrival = ({ id }: Source) =>
    listIn(receipt, "amounts").some(({ tally, amount }) => tally === id && Number(amount) > 0);
  const items = listIn(receipt, "items");
  receipt.prints = items.filter(isArrival).map(({ id, data }) => {
    const copy = JSON.parse(String(data));
    addGainedFields(copy);
    itemToFormat3(copy);
    for (const { item, path, after } of listIn(receipt, "edits"))
      if (item === id) foundry.utils.setProperty(copy, String(path), JSON.parse(String(after) || "null"));
    return fingerprint(copy, String(id));
  });
  receipt.items = items
    .filter((entry) => !isArrival(entry))
    .map((entry) => (entry.presence === "stocked" ? entry : { ...entry, data: "" }));
}

/** In format 1 a cancelled hit's receipt did not say that it had spent the warrior's ability. */
export const SPENT_ABILITY = { item: "", path: "system.abilitySpent", before: "false", after: "true" };

export function actorToFormat3(source: Source): void {
  const system = partOf(source, "system");
  const { received, abilityCard } = takeOut(system, "received", "abilityCard");
  const { undoneCards } = takeOut(partOf(system, "ammo"), "undoneCards");
  const spentOn = system.abilitySpent && typeof abilityCard === "string" ? abilityCard : "";
  leaveOutgoing(source);
  if (spentOn) leave(source, "abilityCard", spentOn);
  for (const [key, list] of Object.entries({ received, undoneAmmoCards: undoneCards }))
    if (Array.isArray(list) && list.length > 0) leave(source, key, list);

  for (const [key, receipt] of Object.entries(partOf(system, "ledger.receipts"))) {
    if (!isRecord(receipt) || !("claim" in receipt)) continue;
    if (partOf(receipt, "hit").share === "cancelled" && !receipt.claim && spentOn && key.includes(`_${spentOn}-`))
      receipt.edits = [...listIn(receipt, "edits"), { ...SPENT_ABILITY }];
    if (!partOf(system, "ledger.open")[key]) slim(receipt);
    rename(receipt, "claim", "exclusive");
    rename(receipt, "typed", "overwrite");
  }
}
