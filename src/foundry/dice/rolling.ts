import { cleanFormula, withBonus } from "../../rules/formula.js";
import { type Modifier, total } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { RollMode } from "../compat.js";
import { DamageRoll, type RollOptions, type StarthrowRoll } from "./rolls.js";

interface RollClass<Made> {
  new (formula: string, data: Record<string, number>, options: RollOptions): Made;
  fromTerms(terms: Roll["terms"], options: RollOptions): object;
}

export interface RollSpec extends RollOptions {
  dice: string;
  modifiers?: readonly Modifier[];
}

export const throwDice = (extra = 0): string => (extra > 0 ? `${2 + extra}d6kh2` : "2d6");

/** Names stay out of the formula, so that nothing a user has typed is ever parsed as dice. */
function build<Made>(Class: RollClass<Made>, { dice, modifiers = [], ...options }: RollSpec): Made {
  return new Class(withBonus(dice, total(modifiers)), {}, options);
}

export async function roll<Made extends StarthrowRoll>(
  Class: RollClass<Made>,
  spec: RollSpec,
  mode: RollMode = "public",
): Promise<Made> {
  const made = build(Class, spec);
  await made.evaluate({ allowInteractive: mode !== "blind" });
  return made;
}

/** The JSON of a roll with the same dice as an earlier one, and new modifiers and options. */
export async function withSameDice(Class: RollClass<StarthrowRoll>, earlier: Roll, spec: RollSpec): Promise<string> {
  const fresh = build(Class, spec);
  await fresh.evaluate({ minimize: true, allowInteractive: false });
  return JSON.stringify(Class.fromTerms([...earlier.terms.slice(0, 1), ...fresh.terms.slice(1)], fresh.options));
}

/** A typed formula made ready to roll. Foundry would read an unknown `@` reference as 0, so they are filled in here. */
export function resolveFormula(text: string, data: object = {}): string {
  const filled = cleanFormula(text).replace(/@([\w.]+)/g, (reference, path: string) => {
    const value = foundry.utils.getProperty(data, path);
    if (typeof value !== "number") throw new Refusal("unknownReference", { reference });
    return value < 0 ? `(0-${-value})` : `${value}`;
  });
  // Foundry rolls at most 999 dice in one term, and we allow 1,000.
  return filled.replace(/\b1000(d\d+)\b/, "(999$1+1$1)");
}

/** A roll of dice that were thrown earlier, of which only the faces were kept. */
export async function withFaces(results: readonly number[], faces: number): Promise<object> {
  const made = build(DamageRoll, { dice: `${results.length}d${faces}` });
  await made.evaluate({ minimize: true, allowInteractive: false });
  for (const die of made.dice) die.results = results.map((result) => ({ result, active: true }));
  return DamageRoll.fromTerms(made.terms);
}

export const laterRolls = ({ rolls }: ChatMessage.Implementation): string[] =>
  rolls.slice(1).map((roll) => JSON.stringify(roll));
