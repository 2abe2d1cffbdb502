/** A printed list of abilities, such as "flies, Blink (2/scene); Acid blood: burns whoever cuts it". */

import { plainText } from "../../rules/formula.js";
import { isOnlyUses, withoutUses } from "./uses.js";

interface PrintedAbility {
  /** Blank for a sentence that has no title. */
  name: string;
  description: string;
}

const LONGEST_NAME = 60;
const MOST_WORDS = 4;
const MOST_COMMAS = 20;

/** "Name: text", "Name - text" or "Name (1/day): text". */
const TITLED = /^([^:;,.()]{1,60}?(?: ?\([^()]{1,60}\))?)(?:: ?| - )(.+)$/;
/** "Name (text)". */
const BRACKETED = /^([^()]{1,60}?) ?\((.+)\)$/;

/** A semicolon, or a comma or a full stop before the next title. */
const BREAK = /;|[,.] (?=\p{Lu}[^,;.:]{0,60}:)/gu;
const COMMA = /,(?!\d)/g;

/** In "immune to fire, cold", the comma may be inside one ability. */
const TAKES_A_LIST = /\b(to|against|vs|from|immun\w*|resist\w*|speaks?|if|when)\b/i;
const GOES_ON = /\b(and|or|but|then|if|when|unless|until|except|which)\b/i;

const SENTENCE = /^(it|its|he|she|they|this) |[,;:]|[.!?] /i;

/** Hides what is in brackets, and keeps the length. */
const masked = (text: string): string => text.replace(/\([^()]*\)/g, (inner) => "_".repeat(inner.length));

function* partsBetween(text: string, separator: RegExp): Generator<string> {
  let start = 0;
  for (const { index, 0: mark } of masked(text).matchAll(separator)) {
    yield text.slice(start, index).trim();
    start = index + mark.length;
  }
  yield text.slice(start).trim();
}

function isName(text: string): boolean {
  if (text.length > LONGEST_NAME || isOnlyUses(text)) return false;
  const bare = withoutUses(text);
  return bare.split(" ").length <= MOST_WORDS && !SENTENCE.test(bare);
}

const untitled = (entry: string): PrintedAbility => ({ name: "", description: entry });

/** In "Blink: 2/scene" and "2/scene: Blink", one side is only the uses, which then go beside the name. */
function readTitled(entry: string, title: string, text: string): PrintedAbility {
  if (isOnlyUses(text)) return { name: `${title} (${text})`, description: "" };
  if (!isOnlyUses(title)) return { name: title, description: text };
  return isName(text) ? { name: `${text} (${title})`, description: "" } : untitled(entry);
}

function readEntry(entry: string): PrintedAbility {
  const [, title, text = ""] = TITLED.exec(entry) ?? [];
  if (title) return readTitled(entry, title, text);
  const unstopped = entry.replace(/\.$/, "");
  const [, name, aside = ""] = BRACKETED.exec(unstopped) ?? [];
  const isWhole = !masked(aside).includes(")") && !isOnlyUses(aside);
  if (name && isWhole && isName(name)) return { name, description: aside };
  return isName(unstopped) ? { name: unstopped, description: "" } : untitled(entry);
}

/** Commas only divide a list of names, none of which could run on into the next. */
function splitAtCommas(entry: string): string[] {
  if (!entry.includes(",") || TITLED.test(entry)) return [entry];
  const parts: string[] = [];
  for (const part of partsBetween(entry, COMMA)) {
    const before = parts.at(-1);
    const runsOn = before !== undefined && (TAKES_A_LIST.test(masked(before)) || GOES_ON.test(masked(part)));
    if (runsOn || parts.length > MOST_COMMAS || !readEntry(part).name || !/\p{L}/u.test(part)) return [entry];
    parts.push(part);
  }
  return parts;
}

/** Only a text can go on past a semicolon or a line's end, as in "Regeneration: heals 2; fire stops it". */
const isProse = (entry: string): boolean =>
  TITLED.test(entry) || splitAtCommas(entry).some((part) => readEntry(part).name === "");

function* entriesIn(text: string): Generator<string> {
  let entry = "";
  let mayGoOn = false;
  for (const line of text.split("\n")) {
    let joint = " ";
    for (const part of partsBetween(plainText(line).replace(/^[-*•] /, ""), BREAK)) {
      if (part === "") continue;
      if (mayGoOn && /^\p{Ll}/u.test(part) && !TITLED.test(part)) entry += joint + part;
      else {
        if (entry) yield* splitAtCommas(entry);
        [entry, mayGoOn] = [part, isProse(part)];
      }
      joint = "; ";
    }
  }
  if (entry) yield* splitAtCommas(entry);
}

export function* abilitiesIn(text: string): Generator<PrintedAbility> {
  for (const entry of entriesIn(text)) yield readEntry(entry);
}
