/** Attacks as books print them. */

import { findDice, plainText } from "../../rules/formula.js";
import { numberIn } from "./values.js";

export interface PrintedAttack {
  name: string;
  formulas: string[];
  /** The signed number, which is a bonus to hit unless it follows "weapon". */
  bonus: number | null;
  times: number | null;
}

export const BLANK_ATTACK: PrintedAttack = { name: "", formulas: [], bonus: null, times: null };

const TIMES = /(?<!\p{L})[x×] ?(\d{1,2})(?!\d)|(?<![-+\d])(\d{1,2})(?: ?[x×](?!\p{L})|(?= \p{L}))/iu;

/** "+8", or a series such as "+8/+8" or "+6/+1", which is an attack for each. */
const BONUSES = /[-+] ?\d{1,3}(?!\d)(?: ?\/ ?[-+]\d{1,3}(?!\d))*/;

/** Old books print damage as a range, such as "2-12". */
const RANGE = /(?<![\w+-])([1-9]\d?) ?- ?(\d{1,2})(?![\w-])/g;

function rangeAsDice(range: string, from: string, to: string): string {
  const low = Number(from);
  const high = Number(to);
  if (high <= low) return range;
  return high % low === 0 ? `${low}d${high / low}` : `1d${high - low + 1}+${low - 1}`;
}

export const rangesAsDice = (damage: string): string => damage.replace(RANGE, rangeAsDice);

/** One entry as several attacks. "1d8/1d4" gives two of them a formula each, and "1d8" is for all. */
export const spreadOver = (count: number, attack: PrintedAttack): PrintedAttack[] =>
  Array.from({ length: count }, (_, index) => ({
    ...attack,
    formulas: attack.formulas.length === count ? attack.formulas.slice(index, index + 1) : attack.formulas,
  }));

function readAttack(text: string): PrintedAttack[] {
  const { formulas, rest } = findDice(text);
  const [series] = BONUSES.exec(rest) ?? [];
  const bonuses = series?.split("/").map((bonus) => numberIn(bonus.replaceAll(" ", ""))) ?? [];
  const unsigned = rest.replace(BONUSES, " ");
  const [, after, before] = TIMES.exec(unsigned) ?? [];
  const attack = {
    name: plainText(unsigned.replace(TIMES, " ").replace(/\b(each|to hit|dmg|damage|attacks?)\b|[()/:]/gi, " ")),
    formulas,
    bonus: bonuses[0] ?? null,
    times: bonuses.length > 1 ? bonuses.length : numberIn(after ?? before ?? ""),
  };
  if (new Set(bonuses).size <= 1) return [attack];
  return spreadOver(bonuses.length, attack).map((one, index) => ({ ...one, bonus: bonuses[index] ?? null }));
}

/** Reads "+3 x2", "Bite (1d6)" or "Rifle +4 (1d10), Knife +2 (1d4)". */
export const readAttacks = (cell: string): PrintedAttack[] =>
  cell
    .split(/(?:[,;]| or | and )(?![^(]*\))/i)
    .filter((part) => part.trim())
    .flatMap(readAttack);
