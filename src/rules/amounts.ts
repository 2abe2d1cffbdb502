import { exact } from "./craft.js";
import { limitedText, plainText } from "./formula.js";
import { sum } from "./modifiers.js";
import { Refusal } from "./refusal.js";

/** The one reader of the numbers that people type. */

/** Sums of many such amounts are still exact. */
export const MOST_AMOUNT = 1_000_000_000_000;

/** Reads a number as people write it: "1,500", "1 500", "1.500,5", "0,5", ".5", "20 Cr" or "−2". Anything else is null. */
export function readNumber(text: string): number | null {
  const typed = plainText(text).replace(/[ '’]|^cr|cr$/gi, "");
  const commaGroups = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(typed);
  const dotGroups = /^[-+]?[1-9]\d{0,2}(\.000|(\.\d{3}){2,}|(\.\d{3})+,\d+)$/.test(typed);
  const plain = commaGroups
    ? typed.replaceAll(",", "")
    : (dotGroups ? typed.replaceAll(".", "") : typed).replace(",", ".");
  return /^[-+]?(\d{1,30}\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

/** A dot before three digits groups them in a whole number. Where fractions are allowed, "1.500" could be either. */
function readFactor(text: string, fractions: boolean): number {
  if (fractions && /^[1-9]\d{0,2}\.(?!000)\d\d0$/.test(text))
    throw new Refusal("groupOrFraction", { text, whole: text.replace(".", ""), fraction: Number(text) });
  return readNumber(fractions ? text : text.replace(/(?<=[1-9]\d*)\.(?=\d{3}(?!\d))/g, "")) ?? NaN;
}

/** Works out a sum of products, such as "60*240" or "1,500 - 3x20". NaN if it is not one. */
function readSum(text: string, fractions: boolean): number {
  const terms = text.split(/(?<=[^-+*x×/ ]) ?(?=[-+])/i).map((term) =>
    term.split(/ ?(?=[*x×/])/i).reduce(
      (product, part) => {
        const factor = readFactor(part.replace(/^[*x×/] ?/i, ""), fractions);
        return part.startsWith("/") ? product / factor : product * factor;
      },
      /^[*x×/]/i.test(term) ? NaN : 1,
    ),
  );
  const value = sum(terms);
  return Number.isInteger(value) ? value : exact(value);
}

export interface Amount {
  value: number;
  /** It starts with a sign, and so is a change to the old value where the box has one. */
  relative: boolean;
}

/** Reads "12" or "60*240" as a value, and "+5" or "-75" as a change. "=-500" is a value. */
export function readAmount(text: string, fractions = false): Amount {
  const typed = limitedText(text);
  const value = readSum(typed.replace(/^= ?/, ""), fractions);
  if (!Number.isFinite(value)) throw new Refusal("notAnAmount", { text });
  if (!fractions && !Number.isInteger(value)) throw new Refusal("notWholeNumber", { text });
  if (Math.abs(value) > MOST_AMOUNT) throw new Refusal("amountTooLarge", { text });
  return { value, relative: /^[-+]/.test(typed) };
}
