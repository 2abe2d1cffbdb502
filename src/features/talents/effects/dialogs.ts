import { BONUS_KEYS, bonusPath, skillBonusPath } from "../../../data/effects.js";
import { isCraft, isOurActor } from "../../../data/lookup.js";
import { skillsOf } from "../../../data/skills.js";
import { t } from "../../../foundry/text/i18n.js";
import { characteristicName, choiceName } from "../../../foundry/text/labels.js";
import { CHARACTERISTICS } from "../../../rules/characteristics.js";
import { DURATIONS } from "../../../rules/time.js";
import { oneOf } from "../../../state/guards.js";
import { type Choices, choicesOf } from "../../../ui/fields.js";
import { ask, field, pick } from "../../../ui/form-dialog.js";
import { addBonus, type Holder } from "./actions.js";

const scorePath = (key: string): string => `system.characteristics.${key}.score`;

const scoreTargets = (): Choices =>
  CHARACTERISTICS.map((key) => [scorePath(key), t("Effect.score", { name: characteristicName(key) })]);

/** An effect may have been dropped on someone whom it cannot change, and is still named. */
export const targetNames = (holder: Holder): Map<string, string> =>
  new Map([...scoreTargets(), ...bonusTargets(holder)]);

/** What a simple effect can add to, as names by path. An item may end up with anyone. */
function bonusTargets(holder: Holder): Choices {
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

export function bonusDialog(holder: Holder): Promise<unknown> {
  const durations = choicesOf(DURATIONS, (key) => choiceName("duration", key));
  // An item's effect holds whenever the item is readied, so it has no time to start from.
  const timing =
    holder instanceof Actor ? [pick("lasts", durations, "lasting"), field("rounds", "whole", 3, { min: 1 })] : [];
  return ask({
    title: t("Sheet.addEffect"),
    groups: [
      {
        fields: [
          field("name", "text", "", { wide: true }),
          pick("bonus", bonusTargets(holder), bonusPath("attack")),
          field("amount", "whole", 1),
          ...timing,
        ],
      },
    ],
    submit: t("Dialog.add"),
    hidden: (answers) => (answers.text("lasts") === "rounds" ? [] : ["rounds"]),
    run(answers) {
      const duration = oneOf(DURATIONS, answers.text("lasts") || "lasting");
      const rounds = duration === "rounds" ? answers.number("rounds") : 1;
      return addBonus(holder, {
        name: answers.text("name"),
        path: answers.text("bonus"),
        value: answers.number("amount"),
        duration,
        rounds,
      });
    },
  });
}
