import { total } from "../../rules/modifiers.js";
import { weaponModifiers } from "../../rules/weapons.js";
import type { ItemRecord } from "./record.js";
import { traitsOf } from "./values.js";

/**
 * An item's data as it is created. What a source says that a weapon adds to hit already counts our +1 for an energy
 * weapon. That is taken off only now, because a guess can change the weapon's traits.
 */
export function withHitBonus({ system, toHit }: ItemRecord): ItemRecord["system"] {
  if (toHit === undefined) return system;
  const ours = weaponModifiers({ skill: "shoot", range: { normal: 0, max: 0 }, traits: new Set(traitsOf(system)) });
  return { ...system, hitBonus: toHit - total(ours) };
}
