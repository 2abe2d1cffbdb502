import { type AnyActor, type WeaponItem, worldDocument } from "../../data/lookup.js";
import { itemOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import { attack } from "./actions.js";
import { bareHands, mayFire, planAttack } from "./plan.js";

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(weapon: WeaponItem, dialog: boolean): Promise<unknown> {
  const asks = mayFire(weapon) && (dialog || planAttack(weapon).refusal);
  return (asks ? (await import("./dialogs.js")).attackDialog : attack)(weapon);
}

export const UNARMED = "unarmed";

/** A weapon's key is its id, or the uuid of a gun that this actor mans. */
export function weaponAt(actor: AnyActor, key: string): WeaponItem {
  const weapon = key === UNARMED ? bareHands(asPerson(actor)) : (actor.items.get(key) ?? worldDocument(key));
  return itemOf(weapon, "weapon");
}
