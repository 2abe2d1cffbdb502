/** Credits as a text states them: in hand, owed, or paid at intervals. */

import { sum } from "../../rules/modifiers.js";
import { LARGEST } from "./values.js";

const DIGITS = String.raw`\d+(?:[,. ]\d{3}(?!\d))*`;
/** The hyphen of "Recon-1" or "Scout-Cr500" is no sign. */
const SIGN = String.raw`(?:(?<![\p{L}\d)])-)?`;
const FORMS = [
  String.raw`${SIGN}\b(?:cr\.?|cash:?|credits:) ?-?${DIGITS}(?:k\b)?`,
  // In "Age 30 Cr 500", the unit belongs to the number after it.
  String.raw`${SIGN}(?<!\d)${DIGITS} ?k?(?:cr|credits)\b(?![.:]? ?-?\d)`,
  // A debt needs no unit, unless it is one of "2 favours".
  String.raw`(?<=\b(?:debts?|owes)(?: of|:)? )${DIGITS}k?(?=[.)]?$|[,;] | \(| to )`,
];
const AMOUNT = new RegExp(`(${FORMS.join("|")})`, "iu");

const RECURRING =
  /pension|salary|mortgage|payment|annual|(year|month|week)ly|(\b(per|a|each|every) |\/ ?)(year|yr|month|week)/i;
const OWED_BEFORE = /(?<!\bno )\b(debts?(?![- ]free)|owes|owing)\b/i;
const OWED_AFTER = /^\W*((?!no )\w+ )?(debts?(?![- ]free)|owing|owed to)\b/i;
/** What someone else owes her is not hers yet. */
const DUE_TO_HER = /\bowed\b(?! to)/i;

export const statesMoney = (text: string): boolean => AMOUNT.test(text);

function valueOf(amount: string): number {
  const size = Math.min(LARGEST, Number(amount.replace(/\D/g, "")) * (/\d ?k/i.test(amount) ? 1000 : 1));
  return amount.includes("-") ? -size : size;
}

/** A debt is negative, and what is neither cash nor a debt is 0. */
function worthOf(amount: string, before: string, after: string): number {
  if (RECURRING.test(`${before} ${after}`)) return 0;
  if (OWED_BEFORE.test(before) || OWED_AFTER.test(after)) return -Math.abs(valueOf(amount));
  return DUE_TO_HER.test(`${before} ${after}`) ? 0 : valueOf(amount);
}

/** Words between two amounts are about the second, which is cash only if it says so. */
function amountsIn(clause: string): number[] {
  const [opening = "", ...parts] = clause.split(AMOUNT);
  return parts.flatMap((amount, index) => {
    if (index % 2 === 1) return [];
    const before = parts[index - 1] ?? opening;
    const worth = worthOf(amount, before, index === parts.length - 2 ? (parts.at(-1) ?? "") : "");
    return index > 0 && worth > 0 && !/cash/i.test(before + amount) ? [] : worth;
  });
}

/** The first sum of cash that some lines state, less all their debts. */
export function creditsIn(lines: readonly string[]): number {
  const amounts = lines.flatMap((line) => line.split(/[,;] | (?:and|but) /)).flatMap(amountsIn);
  const [cash = 0] = amounts.filter((amount) => amount > 0);
  return cash + sum(amounts.filter((amount) => amount < 0));
}
