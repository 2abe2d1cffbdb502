import { effectChanges } from "../foundry/compat.js";
import { byKey } from "../rules/keys.js";
import { type Modifier, total, unlessZero } from "../rules/modifiers.js";
import { group, integer } from "./fields.js";

/** The keys under `system.bonuses` that Active Effects aim at. */
export const BONUS_KEYS = ["attack", "damage", "ac", "dr", "saves", "skills", "morale", "initiative"] as const;
export type BonusKey = (typeof BONUS_KEYS)[number];

export const bonusPath = (key: BonusKey): string => `system.bonuses.${key}`;

export const bonusesField = () => group(byKey(BONUS_KEYS, () => integer()));

/** Splits the bonus that Foundry has worked out among the effects that made it, so that a card can name them. */
export function namedBonuses(actor: Actor.Implementation, key: BonusKey, applied: number): Modifier[] {
  const changes = actor.appliedEffects.flatMap((effect) =>
    effectChanges(effect)
      .filter((change) => change.key === bonusPath(key))
      .map(({ adds }) => ({ name: effect.name, adds })),
  );
  const added = changes.flatMap(({ name, adds }) => unlessZero("named", Math.round(adds ?? 0), name));
  const others = changes.flatMap(({ name, adds }) => (adds === null ? [name] : []));
  return [...added, ...unlessZero(others.length > 0 ? "named" : "effects", applied - total(added), others.join(", "))];
}
