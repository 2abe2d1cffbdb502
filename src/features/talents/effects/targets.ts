import { BONUS_KEYS, bonusPath, skillBonusPath } from "../../../data/effects.js";
import { isCraft, isOurActor } from "../../../data/lookup.js";
import { skillsOf } from "../../../data/skills.js";
import { t } from "../../../foundry/text/i18n.js";
import { characteristicName, choiceName } from "../../../foundry/text/labels.js";
import { CHARACTERISTICS } from "../../../rules/characteristics.js";
import type { Choices } from "../../../ui/fields.js";
import type { Holder } from "./actions.js";

const scorePath = (key: string): string => `system.characteristics.${key}.score`;

const scoreTargets = (): Choices =>
  CHARACTERISTICS.map((key) => [scorePath(key), t("Effect.score", { name: characteristicName(key) })]);

/** An effect may have been dropped on someone whom it cannot change, and is still named. */
export const targetNames = (holder: Holder): Map<string, string> =>
  new Map([...scoreTargets(), ...bonusTargets(holder)]);

/** What a simple effect can add to, as names by path. An item may end up with anyone. */
export function bonusTargets(holder: Holder): Choices {
  const actor: unknown = holder instanceof Actor ? holder : holder.actor;
  const skills = skillsOf(isOurActor(actor) ? [actor] : []);
  const hasScores = holder instanceof Item || holder.type === "character";
  return [
    ...BONUS_KEYS.map((key) => [bonusPath(key), choiceName("bonus", key)] as const),
    ...(hasScores ? scoreTargets() : []),
    ...(isCraft(holder) ? [] : [...skills]).map(
      ([key, name]) => [skillBonusPath(key), t("Effect.skill", { name })] as const,
    ),
  ];
}
