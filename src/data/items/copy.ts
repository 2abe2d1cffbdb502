import { freshStock } from "../ledger/stock.js";
import { type AnyItem, isStack } from "../lookup.js";
import type { PartOf, StoredData } from "../patch.js";

export interface ItemData {
  name: string;
  type: string;
  system?: { quantity?: number };
}

const NEW_ITEM_DROPS = ["_id", "folder", "sort", "ownership"];

/** An item's data for a copy of it, with some of its `system` changed. A stack starts with no history. */
export function copyOf<Of extends AnyItem>(item: Of, system?: PartOf<StoredData<Of>>): ItemData {
  const data = Object.fromEntries(Object.entries(item.toObject()).filter(([key]) => !NEW_ITEM_DROPS.includes(key)));
  const stack = isStack(item) ? freshStock(item.system.quantity) : {};
  const { mergeObject } = foundry.utils;
  return mergeObject(mergeObject(data, { system: stack }), { system: system ?? {} }) as ItemData;
}
