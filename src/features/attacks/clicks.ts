import type { WeaponItem } from "../../data/lookup.js";
import { dialogs } from "../../ui/on-demand.js";
import { attack } from "./actions.js";
import { mayFire, planAttack } from "./plan.js";

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(weapon: WeaponItem, dialog: boolean): Promise<unknown> {
  const asks = mayFire(weapon) && (dialog || planAttack(weapon).refusal);
  return (asks ? (await dialogs()).attackDialog : attack)(weapon);
}
