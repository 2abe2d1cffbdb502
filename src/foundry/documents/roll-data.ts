import { isOurActor } from "../../data/lookup.js";
import { attackTrack, classAttackBonus } from "../../rules/classes.js";
import { byKey } from "../../rules/keys.js";
import { total } from "../../rules/modifiers.js";
import { worldSkills } from "../skills.js";

/**
 * Adds the short `@` names to a copy of an actor's roll data. v14 asks for roll data in the middle of preparation,
 * so whatever needs prepared data is worked out only when a formula reads it.
 */
export function withShortNames(data: Record<string, unknown>, actor: unknown): Record<string, unknown> {
  if (!isOurActor(actor)) return data;
  const lazy = (name: string, get: () => unknown) =>
    Object.defineProperty(data, name, { get, enumerable: true, configurable: true });
  lazy("ac", () => actor.system.ac ?? 0);
  if (actor.type !== "character") return data;
  const { system } = actor;
  lazy("skill", () =>
    byKey([...worldSkills(), ...Object.keys(system.skills)], (skill) =>
      total(system.throwModifiers({ skill, characteristic: "" }).slice(0, 1)),
    ),
  );
  return Object.assign(data, system.dms, { attackBonus: classAttackBonus(attackTrack(system.class), system.level) });
}
