/** The six scores of a Cepheus character, as one word. */

export const UPP_DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";

const DIGIT = String.raw`[\dA-HJ-NP-Z]`;
const UPP_LINE = new RegExp(
  String.raw`^(?:\d+\. )?(?:(?<name>.{1,200}?)[ ,;:|(]+)??(?:upp:? ?)?(?<upp>${DIGIT}{3}-?${DIGIT}{3})(?: ?- ?(?<psi>${DIGIT}))?(?:[ ,;|]+(?<rest>age:? ?\d+.*|\(.*\)|\[.*|(?<=, \w{6}, ).*)|[.)])?$`,
  "i",
);

export interface Upp {
  name: string;
  scores: number[];
  psi: string;
  rest: string;
}

/** Six letters are usually a word, a round number is money, and three digits on each side of a dash are a range. */
function isBelievable(line: string, upp: string, { name, psi, rest }: Omit<Upp, "scores">): boolean {
  const digits = upp.replace("-", "");
  const hasAge = /^age/i.test(rest);
  if (/\bupp\b/i.test(line)) return /\d/.test(digits) || /^[a-f]+$/i.test(digits);
  if (!/\d/.test(digits)) return /^[A-F]+$/.test(digits) && (hasAge || line === upp);
  if (hasAge) return true;
  const isMoney = /^cr|00/i.test(digits) || /\b(cr|credits|cash|cost|debt|owes|tonnage)$/i.test(name);
  const isSentence = /^\p{Lu}.* \p{Ll}+$/u.test(name);
  return !isMoney && !isSentence && (psi !== "" || /^[\dA-H]+$/i.test(digits)) && !(name && /^\d+-\d+$/.test(upp));
}

export function uppIn(line: string): Upp | null {
  const { name = "", upp = "", psi = "", rest = "" } = UPP_LINE.exec(line)?.groups ?? {};
  if (!upp || !isBelievable(line, upp, { name, psi, rest })) return null;
  const digits = upp.replace("-", "").toUpperCase().split("");
  return { name, psi, rest, scores: digits.map((digit) => UPP_DIGITS.indexOf(digit)) };
}

/** The value of a field that is labelled as a UPP, in which anything may follow it. */
export function uppInField(value: string): Upp | null {
  const [word = "", ...more] = value.split(" ");
  const first = uppIn(`upp ${word}`);
  return uppIn(`upp ${value}`) ?? (first && { ...first, rest: more.join(" ") });
}

/** "Female Belter", which says what someone is and not who. */
export const isDescription = (text: string): boolean =>
  /^((human|alien) )?((fe)?male|(wo)?man|non-?binary)\b|^human$/i.test(text);

export const startsCharacter = (line: string): boolean => uppIn(line) !== null || /permalink$/i.test(line);

export const hasBrokenUpp = (line: string): boolean =>
  /^upp\W*\S+$|(^| )(?=[a-z]*\d)[\da-z]{4,8}(-\w)?,? age:? ?\d/i.test(line);
