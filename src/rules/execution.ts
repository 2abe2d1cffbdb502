import { isLongRange, type Situation } from "./situation.js";
import { isMelee, type Weapon } from "./weapons.js";

const EXECUTION_TARGETS = { adjacent: 6, normal: 8, long: 10 } as const;

/** What the attacker's Shoot+DEX has to reach, or null where no throw is needed. */
export function executionTarget(weapon: Weapon, situation: Situation, pointBlank = false): number | null {
  if (isMelee(weapon)) return null;
  if (!situation.adjacent) return EXECUTION_TARGETS[isLongRange(weapon, situation) ? "long" : "normal"];
  return pointBlank && !weapon.traits.has("twoHanded") ? null : EXECUTION_TARGETS.adjacent;
}
