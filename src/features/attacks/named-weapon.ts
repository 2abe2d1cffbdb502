/** Which weapon a typed command means. */

import { type AnyActor, isPerson, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { usualWeapons } from "./arms.js";
import { type Aiming, bareHands, planAttack } from "./plan.js";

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
