import type { Character } from "../../data/lookup.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import type { ModeOption } from "../../state/post.js";
import { ask, field } from "../../ui/form-dialog.js";
import { namesOf } from "../../ui/pickers.js";
import { awardXp, rest, type RestOptions } from "./actions.js";

function countDialog<Result>(
  name: "nights" | "xp",
  characters: readonly Character[],
  initial: number,
  run: (count: number) => Promise<Result>,
): Promise<Result | null> {
  if (characters.length === 0) throw new Refusal("noCharacters");
  const title = t(name === "xp" ? "Party.awardXp" : "Sheet.rest");
  const groups = [
    { text: namesOf(figuresOf(characters)), fields: [field(name, "whole", initial, { min: 1, wide: true })] },
  ];
  return ask({ title, groups, submit: title, run: (answers) => run(answers.number(name)) });
}

export const restDialog = (characters: readonly Character[], { nights = 1, mode }: RestOptions = {}) =>
  countDialog("nights", characters, nights, (count) => rest(characters, { nights: count, mode }));

export const xpDialog = (characters: readonly Character[], amount = 3, options: ModeOption = {}) =>
  countDialog("xp", characters, amount, (count) => awardXp(characters, count, options));
