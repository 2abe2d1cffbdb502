/** Throws and saves as sheets, chat commands and macros ask for them. */

import { type AnyActor, isPerson } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { actorsOf, figureOf } from "../../foundry/map/tokens.js";
import { keywords, throwWords } from "../../foundry/text/vocabulary.js";
import { limitedText } from "../../rules/formula.js";
import { parseThrow, Phrase, splitPurpose } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import type { ThrowSpec } from "../../rules/throw-spec.js";
import { mustOwn, wholeNumber } from "../../state/guards.js";
import type { Click } from "../../ui/click.js";
import { acting } from "../../ui/whom.js";
import { rollThrow } from "./actions.js";
import { addresseeOf } from "./attitudes.js";
import { readCarried } from "./carried.js";
import { throwDialog } from "./dialogs.js";
import { planThrow, throwFor } from "./plan.js";

/** Reads a throw or a save as people type it, knowing the actors' own skills. */
export function readThrow(text: unknown, actors: readonly AnyActor[], asSave = false): ThrowSpec {
  if (typeof text !== "string") throw new Refusal("nothingToThrow");
  return parseThrow(text, throwWords(ownSkills(actors)), asSave);
}

/** A link's label says what its throw is for, unless it only names the throw again. */
export function purposeOf(typed: string, { label = "" }: Click): string {
  if (typed || !label) return typed;
  const rest = new Phrase(label, [...throwWords(), ...keywords("versus")]).rest;
  return /\p{L}/u.test(rest) ? limitedText(label) : "";
}

/** Everyone is checked before anyone rolls. */
export async function rollTyped(text: string, click: Click, asSave: boolean): Promise<void> {
  const flies = new Phrase(splitPurpose(text)[0], throwWords()).has("pilot", "skill");
  const figures = await acting(click, { suits: (actor) => flies || isPerson(actor) });
  const typed = readThrow(text, actorsOf(figures), asSave);
  const test = { ...typed, purpose: purposeOf(typed.purpose, click) };
  for (const figure of figures) mustOwn(planThrow(figure, test).figure.actor);
  for (const figure of figures)
    await rollThrow(figure, test, { mode: click.mode, toward: addresseeOf(click.targeted) });
}

export interface CalledThrow {
  target?: number;
  dm?: number;
  carry?: unknown;
  purpose?: string;
  toward?: unknown;
}

export async function rollCalled(
  who: unknown,
  text: string,
  { dialog, target, dm = 0, mode, carry, purpose, toward }: CalledThrow & Click,
  asSave: boolean,
) {
  const figure = figureOf(who);
  const typed = readThrow(text, [figure.actor], asSave);
  const asked = {
    ...typed,
    target: target ?? typed.target,
    dm: typed.dm + wholeNumber(dm),
    purpose: limitedText(purpose ?? typed.purpose),
  };
  return (dialog ? throwDialog : rollThrow)(figure, asked, {
    mode,
    carry: readCarried(carry),
    toward: toward ? figureOf(toward) : undefined,
  });
}

/** `key` is that of a skill, a characteristic or a save on a sheet. */
export const clickThrow = (actor: AnyActor, key: string, { dialog, mode, targeted }: Click): Promise<unknown> =>
  (dialog ? throwDialog : rollThrow)(figureOf(actor), throwFor(actor, key), { mode, toward: addresseeOf(targeted) });
