import type { Characteristic } from "../../rules/characteristics.js";
import type { Defence } from "../../rules/hits.js";
import { modifier, type Modifier, total } from "../../rules/modifiers.js";
import { armourModifiers } from "../../rules/people.js";
import { itemsOf } from "../lookup.js";

/** What a throw is made with. Either part may be blank. */
export interface Aptitude {
  skill: string;
  characteristic: Characteristic | "";
}

export const wornArmour = (actor: Actor.Implementation): Item.OfType<"armor">[] =>
  itemsOf(actor, "armor").filter(({ system }) => system.readied && system.quantity > 0);

/** The best of a base AC, natural armour and what is worn, with a shield. */
export function wornAc(actor: Actor.Implementation, base: number, natural: readonly Modifier[] = []): Modifier[] {
  const worn = wornArmour(actor);
  const pieces = (shield: boolean) =>
    worn
      .filter(({ system }) => system.isShield === shield)
      .map(({ name, system }) => modifier("named", system.ac, name));
  return armourModifiers(modifier("baseAc", base), [...natural, ...pieces(false)], pieces(true));
}

export const personDefence = (actor: Actor.Implementation, ac: readonly Modifier[], shockImmune = false): Defence => ({
  person: true,
  ac: total(ac),
  protection: "none",
  dr: 0,
  apReduction: 0,
  shield: wornArmour(actor).some(({ system }) => system.isShield),
  shockImmune,
});
