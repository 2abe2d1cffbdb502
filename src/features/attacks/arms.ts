import { gunSeats } from "../../data/actors/crew.js";
import {
  type AnyActor,
  isCraft,
  isPerson,
  itemsOf,
  mountedGuns,
  type WeaponItem,
  worldDocument,
} from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { itemOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import { type Aiming, bareHands, planAttack, shortageOf } from "./plan.js";

/** What someone attacks with, when nobody has said. */

/** In order, and never a grenade or a charge. A stowed one counts only if nothing in hand is loaded. */
export function usualWeapons(actor: AnyActor): WeaponItem[] {
  const kept = (isCraft(actor) ? mountedGuns(actor) : itemsOf(actor, "weapon")).filter(
    ({ system }) => !system.isExpendable,
  );
  const ready = kept.filter(({ system }) => system.readied || isCraft(actor));
  const weapons = ready.some((weapon) => !shortageOf(weapon, false)) ? ready : [...new Set([...ready, ...kept])];
  return weapons.length === 0 && isPerson(actor) ? [bareHands(actor)] : weapons;
}

/** A macro or an import can leave a weapon with damage that is no formula. */
export function isRollable(weapon: WeaponItem): boolean {
  try {
    return Boolean(planAttack(weapon, { targets: [] }));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** One attack of a turn, and the weapons that it may be made with. */
export interface Opening {
  weapons: WeaponItem[];
  seat?: string;
}

/** A person has one attack, or as many as an NPC states. A craft has one for each gun. */
export function attacksOf(actor: AnyActor, weapons = usualWeapons(actor)): Opening[] {
  if (isCraft(actor)) return weapons.flatMap((gun) => gunSeats(gun).map((seat) => ({ weapons: [gun], seat })));
  return Array.from({ length: actor.type === "npc" ? actor.system.attacks : 1 }, () => ({ weapons }));
}

/** The key of a sheet's row for bare hands. */
export const UNARMED = "unarmed";

/** A row's key is the weapon's id, or the uuid of a gun that this actor mans. A gun's seat follows after a space. */
export function weaponAt(actor: AnyActor, key: string): WeaponItem {
  const [id = ""] = key.split(" ");
  const weapon = id === UNARMED ? bareHands(asPerson(actor)) : (actor.items.get(id) ?? worldDocument(id));
  return itemOf(weapon, "weapon");
}

export const seatIn = (key: string): Pick<Aiming, "seat"> => ({ seat: key.split(" ")[1] });
