import { actorAt } from "../data/lookup.js";
import type { Receipt } from "../data/receipts.js";

interface Row {
  id: string;
  uuid: string;
}

/** Names a card's row in a receipt's key. */
export const rowKey = (card: ChatMessage.Implementation, row: Pick<Row, "id">): string => `${card.id}-${row.id}`;

/** The receipt that shows a row as applied, unless it has been undone. */
export function standingReceipt(card: ChatMessage.Implementation, row: Row): Receipt | null {
  const receipt = actorAt(row.uuid)?.system.receiptFor(rowKey(card, row));
  return receipt && !receipt.undoes ? receipt : null;
}

export function rowState(card: ChatMessage.Implementation, row: Row): "deleted" | "expired" | "applied" | "open" {
  const actor = actorAt(row.uuid);
  if (!actor) return "deleted";
  const receipt = actor.system.receiptFor(rowKey(card, row));
  if (receipt) return receipt.undoes ? "open" : "applied";
  return (card.timestamp ?? 0) <= actor.system.hp.expired ? "expired" : "open";
}
