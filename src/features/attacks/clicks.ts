import { type AnyActor, holderOf, type WeaponItem, worldDocument } from "../../data/lookup.js";
import { targetedFigures } from "../../foundry/map/tokens.js";
import { itemOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import { whom } from "../../ui/whom.js";
import { opponentsInChase } from "../chases/places.js";
import { attack } from "./actions.js";
import { type AttackOptions, bareHands, mayFire, planAttack } from "./plan.js";

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(weapon: WeaponItem, dialog: boolean, given: AttackOptions = {}): Promise<unknown> {
  const opponents = given.targets || targetedFigures().length > 0 ? [] : opponentsInChase(holderOf(weapon));
  const chased = opponents.length > 0 && { targets: await whom({ role: "targets", one: true }, opponents) };
  const options = { ...given, ...chased, area: true };
  const asks = mayFire(weapon, options.seat) && (dialog || planAttack(weapon, options).refusal);
  return (asks ? (await import("./dialogs.js")).attackDialog : attack)(weapon, options);
}

export const UNARMED = "unarmed";

/** A row's key is the weapon's id, or the uuid of a gun that this actor mans. A gun's seat follows after a space. */
export function weaponAt(actor: AnyActor, key: string): WeaponItem {
  const [id = ""] = key.split(" ");
  const weapon = id === UNARMED ? bareHands(asPerson(actor)) : (actor.items.get(id) ?? worldDocument(id));
  return itemOf(weapon, "weapon");
}

export const seatIn = (key: string): AttackOptions => ({ seat: key.split(" ")[1] });
