import type { AnyActor, Character } from "../../data/lookup.js";
import { namesOf } from "../../foundry/map/names.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import type { ModeOption } from "../../state/modes.js";
import type { Field } from "../../ui/fields.js";
import { type Answers, ask, field } from "../../ui/form-dialog.js";
import { present } from "../../ui/widgets.js";
import { awardXp, rest, type RestOptions } from "./rest.js";

function countDialog<Result>(
  title: string,
  actors: readonly AnyActor[],
  fields: Field[],
  run: (answers: Answers) => Promise<Result>,
): Promise<Result | null> {
  if (actors.length === 0) throw new Refusal("noCharacters");
  return ask({ title, groups: [{ text: namesOf(figuresOf(actors)), fields }], submit: title, run });
}

const countField = (name: string, initial: number) => field(name, "whole", initial, { min: 1, wide: true });

export const restDialog = (actors: readonly AnyActor[], { nights = 1, passTime, ...options }: RestOptions) =>
  countDialog(
    t("Sheet.rest"),
    actors,
    present(countField("nights", nights), passTime && field("passTime", "checkbox", true)),
    (answers) =>
      rest(actors, {
        nights: answers.number("nights"),
        passTime: answers.flag("passTime"),
        ...answers.modeFor(options),
      }),
  );

export const xpDialog = (characters: readonly Character[], amount: number | undefined, options: ModeOption) =>
  countDialog(t("Party.awardXp"), characters, [countField("xp", amount ?? 3)], (answers) =>
    awardXp(characters, answers.number("xp"), answers.modeFor(options)),
  );
