/** Which weapon an attack is made with: the usual one, a sheet's, or the one that a command names. */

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
import { nameOf } from "../../foundry/map/names.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { itemOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import { type Aiming, bareHands, planAttack, shortageOf } from "./plan.js";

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

function weaponPhrase(weapons: readonly WeaponItem[], text: string): Phrase {
  const names = weapons.map(({ name }) => ({ text: name, kind: "skill" as const, key: name }));
  return new Phrase(text, [...names, ...keywords("burst")]);
}

function heldBy(actor: AnyActor): WeaponItem[] {
  const held = itemsOf(actor, "weapon");
  return [...held.filter(({ system }) => system.readied), ...held, ...(isPerson(actor) ? [bareHands(actor)] : [])];
}

/** The weapon that the text names, if the actor has it, or else the usual ones. */
export function weaponsNamed(actor: AnyActor, text: string): WeaponItem[] {
  const weapons = heldBy(actor);
  const phrase = weaponPhrase(weapons, text);
  const named = phrase.one("skill");
  if (!named && !phrase.rest) return usualWeapons(actor);
  if (named) phrase.finish();
  return weapons
    .filter(({ name }) => (named ? name === named : name.toLowerCase().includes(phrase.rest.toLowerCase())))
    .slice(0, 1);
}

/** The first that can make the attack, or else the first. */
export function chosenWeapon(actor: AnyActor, text: string, options: Aiming): WeaponItem {
  const weapons = weaponsNamed(actor, text);
  const weapon = weapons.find((one) => !planAttack(one, options).refusal) ?? weapons[0];
  if (weapon) return weapon;
  weaponPhrase(heldBy(actor), text).finish();
  throw new Refusal("noWeapon", { name: nameOf(actor) });
}
