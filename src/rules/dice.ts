/** Dice that are thrown without Foundry, for the forecast. */

import { hashOf } from "./hash.js";
import { sum } from "./modifiers.js";

/** Gives the face of one die. */
export type Die = (faces: number) => number;
export type Dice = (die: Die) => number;

/** The same seed gives the same faces. It is the 32-bit SplitMix generator. */
export function seededDie(seed: number): Die {
  let state = seed | 0;
  return (faces) => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return 1 + Math.floor((((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32) * faces);
  };
}

function termOf(text: string): Dice {
  const [, count, faces, keeps, lowest, kept] = /^(\d+)d(\d+)(k(?:(l)|h)?(\d*))?$/.exec(text) ?? [];
  const number = Number(text);
  const length = Number(count);
  const size = Number(faces);
  if (!faces) return () => number;
  if (keeps)
    return (die) =>
      sum(
        Array.from({ length }, () => die(size))
          .sort((a, b) => (lowest ? a - b : b - a))
          .slice(0, Number(kept || 1)),
      );
  return (die) => {
    let total = 0;
    for (let thrown = 0; thrown < length; thrown++) total += die(size);
    return total;
  };
}

type Operators = Record<string, (left: number, right: number) => number>;
const SUMS: Operators = { "+": (left, right) => left + right, "-": (left, right) => left - right };
const PRODUCTS: Operators = { "*": (left, right) => left * right, "/": (left, right) => left / right };

/** Reads a formula once, so that it can be thrown often. It has been through `cleanFormula`, and has no `@` left. */
export function compileDice(formula: string): Dice {
  const tokens = formula.match(/[-+*/()]|\w+/g)?.toReversed() ?? [];

  function chain(operators: Operators, operand: () => Dice): Dice {
    let dice = operand();
    for (let join = operators[tokens.at(-1) ?? ""]; join; join = operators[tokens.at(-1) ?? ""]) {
      tokens.pop();
      const left = dice;
      const apply = join;
      const right = operand();
      dice = (die) => apply(left(die), right(die));
    }
    return dice;
  }
  function factor(): Dice {
    const token = tokens.pop() ?? "0";
    if (token !== "(") return termOf(token);
    const inner = whole();
    tokens.pop();
    return inner;
  }
  const whole = (): Dice => chain(SUMS, () => chain(PRODUCTS, factor));
  return whole();
}

/** What a formula comes to when every die shows its highest face. */
export const greatestOf = (formula: string): number => Math.floor(compileDice(formula)((faces) => faces));

/** A die for any text or number, so that a word can be a seed. */
export const dieFor = (...seed: (string | number)[]): Die => seededDie(parseInt(hashOf(seed.join(" ")), 36));

export function drawFrom<Value>(values: readonly Value[], die: Die): Value {
  const value = values[die(values.length) - 1];
  if (value === undefined) throw new RangeError("There is nothing to draw from.");
  return value;
}

export const shuffled = <Value>(values: readonly Value[], die: Die): Value[] =>
  values
    .map((value) => ({ value, place: die(2 ** 30) }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
