/** A line of an NPC's numbers that has no labels. */

import { MAX_TEXT } from "../../rules/formula.js";
import { ABILITY_WORDS, type Column, type Pair, readPairs } from "../shared/labels.js";

const PATTERNS: Partial<Record<Column, string>> = {
  hd: String.raw`\d+(?:d\d*)?(?:\+\d+)?(?: ?hp)?`,
  ac: String.raw`\d+[a*]?(?: \([^)]*\))?`,
  attack: String.raw`(?:[-+]?\d+|n/a|-)(?: ?[x×] ?\d+)?`,
  damage: String.raw`\S.*?`,
  shock: String.raw`\d+ ?/ ?(?:ac ?)?(?:\d+|-)|(?:by )?(?:weapon|wpn)\S*|none|-`,
  move: String.raw`\d+ ?(?:m|['’]|ft)?(?: (?:fly|swim|climb))?|-`,
  save: String.raw`\d+ ?\+?`,
};

/** The two orders that books print when the header is left behind. */
const USUAL_ORDERS: Column[][] = [
  ["hd", "ac", "attack", "damage", "shock", "move", "morale", "instinct", "skill", "save"],
  ["hd", "ac", "attack", "damage", "move", "morale", "skill", "save"],
];

const compiled = new Map<string, RegExp>();

function patternOf(order: readonly Column[], hasWords: boolean): RegExp {
  const columns = order.map((column) => `(?<${column}>${PATTERNS[column] ?? String.raw`[-+]?\d+|-`})`);
  const source = `^(?<name>\\S.*?) ${columns.join(",? ")}${hasWords ? "(?:,? (?<words>[a-z].*|-))?" : ""}\\.?$`;
  const pattern = compiled.get(source) ?? new RegExp(source, "i");
  compiled.set(source, pattern);
  return pattern;
}

/** Reads a line whose columns are only told apart by their look. Words after them are those of the `lastHeading`. */
export function positionalPairs(line: string, order: readonly Column[], lastHeading = ""): Pair[] | null {
  const text = line
    .replace(lastHeading ? /[|\t]/g : /[|;\t]/g, " ")
    .replace(/ +/g, " ")
    .trim();
  const found = text.length > MAX_TEXT ? null : patternOf(order, lastHeading !== "").exec(text);
  if (!found) return null;
  const { words, ...cells } = found.groups ?? {};
  const pairs = Object.entries(cells).map(([label, value]) => ({ key: label as Column, label, value }));
  return words ? [...pairs, { label: lastHeading, value: words }] : pairs;
}

const BEFORE_ABILITIES = new RegExp(`[,;]? (?=(?:${ABILITY_WORDS}) ?:)`, "i");

/** Numbers in one of the usual orders, which a field such as "Special: flies" may follow. */
export function unlabelledPairs(line: string): Pair[] | null {
  const [numbers = ""] = line.split(BEFORE_ABILITIES, 1);
  for (const order of USUAL_ORDERS) {
    const pairs = positionalPairs(numbers, order);
    if (pairs) return [...pairs, ...readPairs(line.slice(numbers.length).replace(/^\W+/, "")).pairs];
  }
  return null;
}
