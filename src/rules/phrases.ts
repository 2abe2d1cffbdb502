import { closest, distance } from "fastest-levenshtein";
import { CHARACTERISTICS } from "./characteristics.js";
import { WEAPON_CLASSES, type WeaponClass } from "./damage.js";
import { cleanFormula, limitedText, plainText, withoutLabels } from "./formula.js";
import { isOneOf } from "./keys.js";
import { sum } from "./modifiers.js";
import { Refusal } from "./refusal.js";
import { SAVE_KINDS } from "./saves.js";
import { skillKey } from "./skills.js";
import { TASK_LENGTHS } from "./tasks.js";
import { BLANK_THROW, type ThrowSpec } from "./throw-spec.js";

/** One way of writing something, and what it means. */
export interface Word {
  text: string;
  kind: "skill" | "characteristic" | "save" | "difficulty" | "weaponClass" | "keyword" | "filler";
  key: string;
  /** It is understood, and never suggested. */
  unlisted?: boolean;
}

const patterns = new Map<string, RegExp>();

function patternFor(text: string): RegExp {
  const parts = plainText(text).split(/[ -]/);
  const source = parts
    .map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/['’]/g, "['’]?"))
    .join("[ -]?");
  const pattern = patterns.get(text) ?? new RegExp(`(?<![\\p{L}@.])${source}(?!\\p{L})`, "giu");
  patterns.set(text, pattern);
  return pattern;
}

/** Text that is taken apart piece by piece, until only what nobody understood is left. */
export class Phrase {
  #rest: string;
  readonly #found: Word[] = [];

  constructor(
    readonly text: string,
    private readonly words: readonly Word[],
  ) {
    this.#rest = limitedText(text).replace(/^["“]|[."”!]+$/g, "");
    for (const word of words.toSorted((a, b) => b.text.length - a.text.length)) {
      // A keyword stays for now, because the number after it may belong to it.
      const marker = word.kind === "keyword" ? ` §${word.key}§ ` : " ";
      const rest = this.#rest.replace(patternFor(word.text), (match, index: number) =>
        this.#rest[index - 1] === "§" ? match : marker,
      );
      if (rest !== this.#rest) this.#found.push(word);
      this.#rest = rest;
    }
  }

  /** The one meaning of a kind that the text has, or blank. */
  one(kind: Word["kind"]): string {
    const found = this.#found.filter((word) => word.kind === kind);
    const other = found.find(({ key }) => key !== found[0]?.key);
    if (other) throw new Refusal("ambiguous", { first: found[0]?.text ?? "", second: other.text });
    return found[0]?.key ?? "";
  }

  all(kind: Word["kind"]): string[] {
    return [...new Set(this.#found.flatMap((word) => (word.kind === kind ? word.key : [])))];
  }

  has(key: string, kind: Word["kind"] = "keyword"): boolean {
    return this.#found.some((word) => word.kind === kind && word.key === key);
  }

  /** Removes every match, and returns the number in each. */
  numbers(pattern: RegExp): number[] {
    const [fraction] = /\d+[.,]\d+/.exec(this.#rest) ?? [];
    if (fraction) throw new Refusal("notWholeNumber", { text: fraction });
    const numbers = [...this.#rest.matchAll(pattern)].map(([, digits = ""]) => Number(digits.replaceAll(" ", "")));
    this.#rest = this.#rest.replace(pattern, " ");
    return numbers;
  }

  after(keyword: string): number[] {
    return this.numbers(new RegExp(`§${keyword}§[ :=]*([-+]? ?\\d{1,6})(?!\\d)`, "g"));
  }

  get rest(): string {
    return this.#rest.replace(/§\w+§|[,;]/g, " ").trim();
  }

  /** Refuses whatever is left, naming the nearest word that would have done. */
  finish(): void {
    const stray = this.rest.replace(/[+():/]/g, " ").trim();
    if (stray === "") return;
    const known = this.words
      .filter(({ kind, unlisted }) => kind !== "filler" && kind !== "keyword" && !unlisted)
      .map(({ text }) => text);
    if (!/\p{L}/u.test(stray) || known.length === 0) throw new Refusal("unreadable", { text: stray });
    const nearest = closest(
      stray.toLowerCase(),
      known.map((text) => text.toLowerCase()),
    );
    // A name that shares less than half its letters is no near miss.
    if (distance(stray.toLowerCase(), nearest) * 2 > nearest.length) throw new Refusal("unreadable", { text: stray });
    throw new Refusal("unknownWord", {
      word: stray,
      nearest: known.find((text) => text.toLowerCase() === nearest) ?? "",
    });
  }
}

/** Refuses a name for a skill that could not be typed, or that already means something else. */
export function mustBeNewName(name: string, words: readonly Word[]): void {
  const key = skillKey(limitedText(name));
  if (!/\p{L}/u.test(key)) throw new Refusal("needsName");
  if (key in Object.prototype || words.some(({ text }) => skillKey(text) === key))
    throw new Refusal("nameTaken", { name });
}

const SIGNED = /([-+] ?\d{1,6})(?!\d)/g;
const BARE = /(?<!\d)(\d{1,6})(?!\d)/g;

/** Parts "Sneak 8+ # Past the clerk", as Foundry's own rolls do. */
export function splitPurpose(text: string): [rest: string, purpose: string] {
  const [rest = "", ...words] = limitedText(text).split("#");
  return [rest.trim(), words.join("#").trim()];
}

/** Reads "STR 8+", "Throw Shoot+WIS 7+, DM-2.", "END difficult # Hold the door" or "Evasion save 12+". */
export function parseThrow(given: string, words: readonly Word[], asSave = false): ThrowSpec {
  const [text, purpose] = splitPurpose(given);
  // The dash of "STR - 8+" only separates.
  const phrase = new Phrase(limitedText(text).replace(/(?<=\p{L})(?<!\bdm)(?:-| - )(?=\d+ ?\+(?!\d))/giu, " "), words);
  const stated = phrase.after("dm");
  // A large number after a dash is as likely to be a target as a DM.
  const [, dashed] = / -(?: |(?=[6-9]|\d\d))(\d+)$/.exec(phrase.rest.replace(/^-/, " -")) ?? [];
  const marked = phrase.numbers(/(?<![+\d] ?)(-?\d{1,6}) ?\+(?!\d)/g);
  const dm = sum([...stated, ...phrase.numbers(SIGNED)]);
  const difficulty = phrase.one("difficulty");
  const [target = null, other] = new Set([
    ...marked,
    ...phrase.numbers(BARE),
    ...(difficulty ? [Number(difficulty)] : []),
  ]);
  phrase.finish();
  if (dashed && target === null) throw new Refusal("targetOrDm", { number: dashed });
  if (other !== undefined) throw new Refusal("ambiguous", { first: `${target}+`, second: `${other}+` });

  const skill = phrase.one("skill");
  const characteristic = phrase.one("characteristic");
  const named = phrase.one("save");
  if (asSave || named || phrase.has("save")) {
    if (characteristic && named) throw new Refusal("ambiguous", { first: named, second: characteristic });
    const save = characteristic || named;
    if (skill || !isOneOf(SAVE_KINDS, save)) throw new Refusal("noSuchSave", { text });
    return { ...BLANK_THROW, save, target, dm, purpose };
  }
  if (!skill && !characteristic) throw new Refusal("nothingToThrow");
  return {
    skill,
    characteristic: isOneOf(CHARACTERISTICS, characteristic) ? characteristic : "",
    save: "",
    target,
    dm,
    purpose,
  };
}

interface DamagePhrase {
  formula: string;
  /** Blank for damage that no armour stops. */
  weaponClass: WeaponClass | "";
  ap: number;
  internal: boolean;
  nonLethal: boolean;
}

/** Reads "2d6", "3d10 heavyTl4 inside" or "2d10 ship gun AP 20". */
export function parseDamage(text: string, words: readonly Word[]): DamagePhrase {
  const phrase = new Phrase(withoutLabels(limitedText(text)), words);
  const [ap = 0] = phrase.after("ap");
  const named = phrase.one("weaponClass");
  const stray = /(?<![@\w.])(?!x?d[\d%])\p{L}{2}/iu.exec(phrase.rest);
  if (stray && stray.index > 0) new Phrase(phrase.rest.slice(stray.index), words).finish();
  return {
    formula: cleanFormula(phrase.rest),
    weaponClass: isOneOf(WEAPON_CLASSES, named) ? named : phrase.has("direct") ? "" : "smallArms",
    ap: Math.max(0, ap),
    internal: phrase.has("inside"),
    nonLethal: phrase.has("nonLethal"),
  };
}

/** Reads a number with optional keywords, such as "each -1" or "DM+2". */
export function parseOptions(
  text: string,
  words: readonly Word[],
): { number: number | null; has(key: string): boolean } {
  const phrase = new Phrase(text, words);
  const signed = [...phrase.after("dm"), ...phrase.numbers(SIGNED)];
  const [bare, second] = phrase.numbers(BARE);
  phrase.finish();
  if (bare !== undefined && second !== undefined) throw new Refusal("ambiguous", { first: bare, second });
  const numbers = bare === undefined ? signed : [...signed, bare];
  return { number: numbers.length > 0 ? sum(numbers) : null, has: (keyword) => phrase.has(keyword) };
}

/** Reads the terms of a task, such as "Sneak, Program 8+ short" or "length 12". */
export function parseTaskTerms(
  text: string,
  words: readonly Word[],
): { skills: string[]; target?: number; length?: number } {
  const phrase = new Phrase(text, words);
  const named = Object.entries(TASK_LENGTHS).flatMap(([key, length]) => (phrase.has(key) ? length : []));
  const lengths = [...phrase.after("length"), ...named];
  const difficulty = phrase.one("difficulty");
  const targets = [...phrase.numbers(/(?<!\d)(\d{1,6}) ?\+?/g), ...(difficulty ? [Number(difficulty)] : [])];
  phrase.finish();
  for (const [first, second] of [lengths, targets].map((numbers) => new Set(numbers)))
    if (first !== undefined && second !== undefined) throw new Refusal("ambiguous", { first, second });
  const [[target], [length]] = [targets, lengths];
  return {
    skills: phrase.all("skill"),
    ...(target !== undefined && { target }),
    ...(length !== undefined && { length }),
  };
}

/** Splits "Sneak vs Notice" into its two sides. */
export function splitSides(text: string, words: readonly Word[]): [string, string] {
  const dividers = words.filter(({ key }) => key === "versus").map((word) => patternFor(word.text).source);
  const [first, second, ...more] = limitedText(text).split(new RegExp(`(?:${dividers.join("|")})\\.?`, "iu"));
  if (!first?.trim() || !second?.trim() || more.length > 0) throw new Refusal("twoSides", { text });
  return [first.trim(), second.trim()];
}
