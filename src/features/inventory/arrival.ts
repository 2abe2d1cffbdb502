/** The one way that an item arrives on an actor: dropped, bought, unpacked, built or handed over. */

import { copyOf, type ItemData } from "../../data/items/copy.js";
import { entryKey, isSameEntry, stacksWith } from "../../data/items/identity.js";
import {
  type AnyActor,
  type AnyItem,
  idOf,
  isCraft,
  isPhysical,
  isStack,
  itemsOf,
  type Stack,
} from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { Refusal } from "../../rules/refusal.js";
import { isMelee } from "../../rules/weapons.js";
import type { Draft } from "../../state/draft.js";

export interface Arrival {
  quantity?: number | undefined;
  /** Whether it is in hand, worn or mounted. By default, as suits the item. */
  ready?: boolean | undefined;
  /** It leaves behind the box that has been opened. */
  unopened?: boolean;
  /** For an item that must arrive only once. */
  id?: string | undefined;
  /** Makes it an entry of its own, which nothing joins. */
  slug?: string;
}

const arrivesMounted = (item: AnyItem, { ready }: Arrival): boolean =>
  item.type === "weapon" && (ready ?? !(isMelee(item.system) || item.system.isExpendable));

/** The data of a copy for a new holder. A gun arrives with no ammo check due. */
export function arrivalData(
  item: AnyItem,
  { quantity, ready, unopened, slug = entryKey(item) }: Arrival = {},
): ItemData {
  const shared = { slug, ...(isStack(item) && { quantity: quantity ?? item.system.quantity }) };
  if (!isPhysical(item)) return copyOf(item, shared);
  const carried = { ...shared, readied: ready ?? item.system.readied };
  if (item.type !== "weapon") return copyOf(item, { ...carried, ...(item.type === "gear" && unopened && { used: 0 }) });

  return copyOf(item, {
    ...carried,
    bursting: false,
    ammo: { fired: false, burstFired: false },
    mount: { stored: !arrivesMounted(item, { ready }) },
  });
}

/** Two open boxes of rounds are poured together. */
function join(draft: Draft, own: Stack, item: Stack, { quantity = item.system.quantity, unopened }: Arrival): void {
  if (own.type !== "gear" || item.type !== "gear") return draft.addTo(own, quantity);
  const used = Number(draft.pendingOn(own, "used") ?? own.system.used) + (unopened ? 0 : item.system.used);
  draft.addTo(own, quantity - Math.floor(used / own.system.rounds));
  draft.setOn(own, "used", used % own.system.rounds);
}

/** Gives an actor an item, as part of a stack that it has if there is one. */
export function receive(draft: Draft, item: AnyItem, arrival: Arrival = {}): void {
  const { actor } = draft;
  const owned = itemsOf(actor, item.type);
  const stack = isStack(item) && owned.filter(isStack).find((own) => stacksWith(own, item));
  if (stack) return join(draft, stack, item, arrival);
  if (!isStack(item) && owned.some((own) => isSameEntry(own, item)))
    throw new Refusal("alreadyKnown", { item: item.name, name: nameOf(actor) });
  draft.addItem(arrivalData(item, arrival), arrival.id);
  for (const replaced of item.type === "background" ? owned : []) draft.removeItem(idOf(replaced));
}

/** It arrives stowed, unless it is a gun that only a craft can use. */
export const arrivesReady = (item: Stack, buyer: AnyActor): boolean =>
  isCraft(buyer) && item.type === "weapon" && item.system.mount.only;
