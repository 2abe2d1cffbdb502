/** Throws and saves as sheets, chat commands and macros ask for them. */

import { type AnyActor, isPerson } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { actorsOf, figureOf } from "../../foundry/map/tokens.js";
import { throwWords } from "../../foundry/text/vocabulary.js";
import { parseThrow, Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import type { ThrowSpec } from "../../rules/throw-spec.js";
import { mustOwn, wholeNumber } from "../../state/guards.js";
import type { Click } from "../../ui/click.js";
import { acting } from "../../ui/whom.js";
import { rollThrow } from "./actions.js";
import { readCarried } from "./carried.js";
import { throwDialog } from "./dialogs.js";
import { planThrow, throwFor } from "./plan.js";

/** Reads a throw or a save as people type it, knowing the actors' own skills. */
export function readThrow(text: unknown, actors: readonly AnyActor[], asSave = false): ThrowSpec {
  if (typeof text !== "string") throw new Refusal("nothingToThrow");
  return parseThrow(text, throwWords(ownSkills(actors)), asSave);
}

/** Everyone is checked before anyone rolls. */
export async function rollTyped(text: string, click: Click, asSave: boolean): Promise<void> {
  const flies = new Phrase(text, throwWords()).has("pilot", "skill");
  const figures = await acting(click, { suits: (actor) => flies || isPerson(actor) });
  const test = readThrow(text, actorsOf(figures), asSave);
  for (const figure of figures) mustOwn(planThrow(figure, test).figure.actor);
  for (const figure of figures) await rollThrow(figure, test, { mode: click.mode });
}

export interface CalledThrow {
  target?: number;
  dm?: number;
  carry?: unknown;
}

export async function rollCalled(
  who: unknown,
  text: string,
  { dialog, target, dm = 0, mode, carry }: CalledThrow & Click,
  asSave: boolean,
) {
  const figure = figureOf(who);
  const typed = readThrow(text, [figure.actor], asSave);
  const asked = { ...typed, target: target ?? typed.target, dm: typed.dm + wholeNumber(dm) };
  return (dialog ? throwDialog : rollThrow)(figure, asked, {
    mode,
    carry: readCarried(carry),
  });
}

/** `key` is that of a skill, a characteristic or a save on a sheet. */
export const clickThrow = (actor: AnyActor, key: string, { dialog, mode }: Click): Promise<unknown> =>
  (dialog ? throwDialog : rollThrow)(figureOf(actor), throwFor(actor, key), { mode });
