/** The key of a weapon's row on a sheet. */

import { type AnyActor, type WeaponItem, worldDocument } from "../../data/lookup.js";
import { itemOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import { type AttackOptions, bareHands } from "./plan.js";

export const UNARMED = "unarmed";

/** A row's key is the weapon's id, or the uuid of a gun that this actor mans. A gun's seat follows after a space. */
export function weaponAt(actor: AnyActor, key: string): WeaponItem {
  const [id = ""] = key.split(" ");
  const weapon = id === UNARMED ? bareHands(asPerson(actor)) : (actor.items.get(id) ?? worldDocument(id));
  return itemOf(weapon, "weapon");
}

export const seatIn = (key: string): AttackOptions => ({ seat: key.split(" ")[1] });
