import { sum } from "./modifiers.js";
import { Refusal } from "./refusal.js";

export const MAX_TEXT = 500;
export const MAX_DICE = 1000;

/** Replaces what books and word processors do to text: wide characters, dashes and odd spaces. */
export const plainText = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/** Text without what a search should pass over: letter case, accents, dots and spaces. */
export const searchable = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}.\s]/gu, "")
    .toLowerCase();

export function limitedText(text: string): string {
  if (text.length > MAX_TEXT) throw new Refusal("tooLong", { limit: MAX_TEXT });
  return plainText(text);
}

const OPERAND = String.raw`\(*(?:\d*d[1-9]\d{0,3}(?:k[hl]?\d{0,3})?|\d{1,7}|@[a-z][\w.]*)\)*`;
const FORMULA = new RegExp(String.raw`^${OPERAND}(?:(?:[-+*]|/(?=[1-9]))${OPERAND})*$`);

function isBalanced(formula: string): boolean {
  let depth = 0;
  for (const character of formula) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0) return false;
  }
  return depth === 0;
}

/** Dice as people write them: "2d6", "d20", "d%", and "2D" for 2d6. */
const DICE = String.raw`(\d*) ?d ?(\d+|%)(k[hl]?)?|(\d+) ?d(?![a-wyz])`;
/** Such as the "[fire]" of "1d8[fire]", which names a term and changes nothing. */
export const withoutLabels = (text: string): string => text.replace(/\[[^[\]]*\]/g, "");

const tidyDice = (whole: string, count = "", faces = "6", keep = "", bare = ""): string =>
  whole.startsWith("@") ? whole : `${count || bare || 1}d${faces === "%" ? 100 : faces}${keep.toLowerCase()}`;

/** Tidies a typed dice formula: dice, whole numbers, `@` references, the four operators and brackets. */
export function cleanFormula(text: string): string {
  const formula = withoutLabels(limitedText(text))
    .replace(new RegExp(String.raw`@[\w.]+|${DICE}`, "gi"), tidyDice)
    .replace(/@[\w.]+|[x×]/gi, (match) => (match.startsWith("@") ? match : "*"))
    .replace(/ ?([-+*/()]) ?/g, "$1")
    .trim()
    .replace(/^\+|\+(?=-)/g, "");
  if (!FORMULA.test(formula) || !isBalanced(formula)) throw new Refusal("badFormula", { formula: text });
  const dice = sum([...formula.matchAll(/(\d+)d\d/g)].map(([, count]) => Number(count)));
  if (dice > MAX_DICE) throw new Refusal("tooManyDice", { limit: MAX_DICE });
  return formula;
}

/** A number from 10 up after an x multiplies dice. A smaller one counts attacks. */
const DICE_IN_TEXT = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${DICE})(?: ?[-+] ?(?:${DICE}|\d+)| ?[x×*] ?\d{2,})*(?:\[[^[\]]*\])?`,
  "giu",
);

/** The formulas in a text such as "Bite (1d6+1)", and the text without them. */
export function findDice(text: string): { formulas: string[]; rest: string } {
  return { formulas: (text.match(DICE_IN_TEXT) ?? []).map((one) => one.trim()), rest: text.replace(DICE_IN_TEXT, " ") };
}

/** A formula with a flat bonus written after it. */
export function withBonus(dice: string, bonus: number): string {
  if (bonus === 0) return dice;
  return `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}
