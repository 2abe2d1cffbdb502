/** Which guns are due a check, and how many fights count against them. */

import { type Character, type Fight, fightUnderWay, itemsOf, type WeaponItem } from "../../../data/lookup.js";

export const checkedGuns = (character: Character): WeaponItem[] =>
  itemsOf(character, "weapon").filter(({ system }) => system.tracking === "checked");

export const hasFired = (character: Character): boolean =>
  checkedGuns(character).some(({ system }) => system.ammo.fired);

/** A check in the middle of a combat and another at its end are one fight. */
export const isCounted = ({ system }: Character, combat: Fight | undefined): boolean =>
  combat?.id === system.ammo.lastCombat;

/** The fights before this one. */
export const earlierFights = (character: Character, combat = fightUnderWay(character)): number =>
  Math.max(0, character.system.ammo.fights - Number(isCounted(character, combat)));
