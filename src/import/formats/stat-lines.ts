/** A line of an NPC's numbers that has no labels. */
import { MAX_TEXT } from "../../rules/formula.js";
import type { Column, Pair } from "../shared/labels.js";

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

/** Reads a line whose columns are only told apart by their look. */
export function positionalPairs(line: string, orders: readonly Column[][] = USUAL_ORDERS): Pair[] | null {
  const text = line
    .replace(/[|;\t]/g, " ")
    .replace(/ +/g, " ")
    .trim();
  for (const order of text.length > MAX_TEXT ? [] : orders) {
    const source = `^(?<name>\\S.*?) ${order.map((column) => `(?<${column}>${PATTERNS[column] ?? String.raw`[-+]?\d+|-`})`).join(",? ")}\\.?$`;
    if (!compiled.has(source)) compiled.set(source, new RegExp(source, "i"));
    const cells = compiled.get(source)?.exec(text)?.groups;
    if (cells) return Object.entries(cells).map(([label, value]) => ({ key: label as Column, label, value }));
  }
  return null;
}
