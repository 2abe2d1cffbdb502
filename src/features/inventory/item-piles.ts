/** Item Piles calls these with items, with their data, and with an empty object to see that they work. */

import { type AnyActor, everyActor, isStack } from "../../data/lookup.js";
import { ITEM_MODELS } from "../../data/models.js";
import { arrivalData } from "./arrival.js";

interface ItemLike {
  _id?: string | null;
  type?: string;
  system?: { price?: number; cost?: number; quantity?: number };
}

/** Credits are whole. A fitting is sold at its cost on a fighter's hull. */
export const pileCost = ({ system }: ItemLike): number => Math.ceil(system?.price ?? system?.cost ?? 0);

/** The opened box stays with the giver for as long as they keep any. A move gives the quantity as a negative change. */
function takesOpenedBox({ _id, system }: ItemLike): boolean {
  const quantity = system?.quantity ?? 1;
  const keepsSome = ({ items }: AnyActor) => {
    const stack: unknown = items.get(_id ?? "");
    return isStack(stack) && stack.system.quantity > Math.abs(quantity);
  };
  return quantity <= 1 && !everyActor().some(keepsSome);
}

/** An item arrives as it does from a handover. */
export function pileArrival(data: ItemLike): object {
  if (!(String(data.type) in ITEM_MODELS) || !data.system) return data;
  const { quantity = 1 } = data.system;
  const source: object = { ...data, system: { ...data.system, quantity: Math.abs(quantity) } };
  const item: unknown = new Item.implementation(source as Item.CreateData);
  if (!isStack(item)) return data;
  const { system } = arrivalData(item, { ready: false, unopened: !takesOpenedBox(data) });
  return { ...data, system: { ...system, quantity } };
}
