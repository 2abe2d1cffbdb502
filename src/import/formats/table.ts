import Papa from "papaparse";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { MAX_TEXT, plainText } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { Refusal } from "../../rules/refusal.js";
import {
  type Column,
  columnOf,
  isAbilityLabel,
  isColumn,
  type Label,
  labelOf,
  type Pair,
  withoutEmphasis,
} from "../shared/labels.js";
import { npcFrom } from "../shared/printed-npc.js";
import { excerpt, MAX_ACTORS, MAX_COLUMNS, mustBeFew, type Piece } from "../shared/record.js";
import { readBlock, typeOf } from "./blocks.js";
import type { Line } from "./lines.js";
import { readProse } from "./prose.js";
import { positionalPairs } from "./stat-lines.js";
import { uppInField } from "./upp.js";

const DELIMITERS = ["\t", "|", ";", ","];

interface Header {
  index: number;
  delimiter: string;
}

const keysIn = (cells: readonly string[]): (Label | undefined)[] =>
  cells.slice(0, 100).map((cell) => (/\d/.test(cell) ? undefined : labelOf(cell.slice(0, 100))));

function isHeader(cells: readonly string[]): boolean {
  const keys = keysIn(cells).filter(Boolean);
  const hasScores = keys.includes("name") && CHARACTERISTICS.every((key) => keys.includes(key));
  return keys.length >= 2 && (hasScores || keys.some((key) => isOneOf(["hd", "ac", "hp", "upp"], key)));
}

/** Most of its words are an NPC's columns, or it would be a sentence. */
const isSpacedHeader = (line: string, words = line.trim().split(/ +/, 100)): boolean =>
  !/\d/.test(line) &&
  isHeader(words) &&
  !keysIn(words).includes("upp") &&
  keysIn(words).filter(isColumn).length * 2 > words.length;

const MAY_BE_HEADER = /\b(hd|hp|ac|hit|armou?r|upp|str)/i;
const HAS_VALUE = /\b(hd|hp|ac)\b\W*\d|\bupp\b[: ]+\w{3}-?\w{3}\b(?<=\d.*)/i;

/** No text within the limit on actors has more lines above its table than this. */
const HEADER_DEPTH = 20 * MAX_ACTORS;

export function findHeader(lines: readonly string[]): Header | null {
  for (const [index, line] of lines.slice(0, HEADER_DEPTH).entries()) {
    const start = line.slice(0, MAX_TEXT);
    if (!MAY_BE_HEADER.test(start) || HAS_VALUE.test(start)) continue;
    const delimiter = DELIMITERS.find((mark) => isHeader(line.split(mark, 100))) ?? (isSpacedHeader(line) && " ");
    if (delimiter) return { index, delimiter };
  }
  return null;
}

const OUT_OF_PLAY = /^(mech|drone|faction|cyberdeck|ship|vehicle)$/i;
const isType = ({ label }: Pair): boolean => /^type$/i.test(label);

/** A printed table often has no heading over its names. A type is the name only where nothing else is. */
function nameIn(pairs: readonly Pair[]): Pair | undefined {
  const words = pairs.filter(({ key, label, value }) => !key && !isAbilityLabel(label) && /\p{L}/u.test(value));
  const isFirst = (pair: Pair) => pair === pairs[0] && !/^npc$/i.test(pair.value.trim());
  const isBeforeNumbers = (pair: Pair) => pairs.indexOf(pair) < pairs.findIndex(({ key }) => key);
  const others = words.filter((pair) => !isType(pair));
  return pairs.find(({ key }) => key === "name") ?? others.find(isBeforeNumbers) ?? words.find(isFirst) ?? others[0];
}

function rowRecord(headings: string[], row: string[], line: number): Piece {
  if (row.slice(headings.length).some((cell) => cell.trim())) return { reason: "tooManyCells", details: { line } };
  const cells = headings.map((label, index): Pair => ({
    key: labelOf(label.slice(0, 100)),
    label: withoutEmphasis(label).trim(),
    value: withoutEmphasis(row[index] ?? "").trim(),
  }));
  const type = cells.find(isType)?.value ?? "";
  const name = nameIn(cells);
  if (name) name.key = "name";
  if (/^(grand )?totals?:?$/i.test(name?.value ?? "")) return { skipped: row.join(" ") };
  if (OUT_OF_PLAY.test(type)) return { reason: "outOfPlay", details: { name: excerpt(name?.value ?? ""), type } };

  const pairs = cells.filter((pair) => pair.value && !(isType(pair) && /^npc$/i.test(type)));
  const text = pairs
    .map(({ key, label, value }) => `${key === "name" ? "Name" : label}: ${value.slice(0, MAX_TEXT)}`)
    .join("\n");
  const lines: Line[] = [{ text, number: line, lastNumber: line, lead: "", pairs, kind: "labelled" }];
  const upp = cells.find(({ key }) => key === "upp");
  const kind = typeOf(lines) ?? "npc";
  if (upp && (kind === "character" || !typeOf(lines)) && !uppInField(upp.value))
    return { reason: "badUpp", details: { line, text: excerpt(upp.value) } };
  return readBlock({ format: "table", heading: "", lines }, kind);
}

const withoutBlankEnds = (row: readonly string[]): string[] =>
  row.slice(
    row.findIndex((cell) => cell.trim()),
    row.findLastIndex((cell) => cell.trim()) + 1,
  );

/** A row may leave out its last cells, but then it has a number where the table has its first. */
function hasShape(row: readonly string[], headings: readonly string[]): boolean {
  const first = keysIn(headings).findIndex((key) => isOneOf(["hd", "hp", "ac", "upp"], key));
  return row.length >= headings.length || /^\s*\d\S*\s*$/.test(row[first] ?? "");
}

/** A row of words alone, which has left the shape of the table above, heads a table of something else. */
function headsAnother(row: readonly string[], headings: readonly string[], followsGap: boolean): boolean {
  const filled = withoutBlankEnds(row);
  const isWords = filled.length > 1 && filled.every((cell) => /^\D*\p{L}\D*$/u.test(cell));
  return (
    isWords &&
    (followsGap || filled.length !== headings.filter((cell) => cell.trim()).length) &&
    !keysIn(headings).includes("upp")
  );
}

/** An encounter table has a UPP for each animal, and nothing that says who anyone is. */
const isOfAnimals = (headings: readonly string[]): boolean =>
  keysIn(headings).includes("upp") &&
  (!keysIn(headings).some((key) => isOneOf(["name", "age", "skill"], key)) ||
    headings.some((cell) => /#app|^\s*size\s*$/i.test(cell)));

const isRule = (text: string): boolean => /^[\s|:;,-]*$/.test(text);

function spacedRows(lines: string[], first: number): Piece[] {
  let order: Column[] = [];
  let abilityHeading: string = "";
  return lines.flatMap((raw, index): Piece | Piece[] => {
    const text = isRule(raw) ? "" : plainText(raw);
    const line = first + index;
    const header = isSpacedHeader(text);
    if (header) {
      const words = text.split(" ");
      order = [...new Set(words.flatMap((word) => columnOf(word) ?? []))].filter((column) => column !== "name");
      abilityHeading = words.slice(-1).find(isAbilityLabel) ?? "";
    }
    if (header || text === "") return [];
    const cells = positionalPairs(text, order, abilityHeading);
    return cells ? npcFrom("table", cells, line) : { reason: "unreadableLine", details: { line, text: excerpt(text) } };
  });
}

/** The cells of each row, or null for a row with a stray quotation mark. */
function rowsOf(lines: string[], delimiter: string): (string[] | null)[] {
  const parse = (text: string) => Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const whole = parse(lines.join("\n"));
  // A stray mark swallows the rows after it, so then each line is read alone.
  return whole.errors.length === 0
    ? whole.data
    : lines.map(parse).map(({ data, errors }) => (errors.length > 0 ? null : (data[0] ?? [])));
}

/** A row starts with a name, and has no labels before its numbers. */
const STAT_LINE = /^[^,;|\t]*(, )?\b(hd|ac|hp)\b\W*\d.*\b(hd|ac|hp)\b\W*\d/i;

/** Counting is quick, and reading is not. A row of totals may follow the last actor. */
function mustHaveFewActors(rows: readonly (string[] | null)[]): void {
  let count = 0;
  for (const row of rows) if (row && !isRule(row.join("")) && !isHeader(row)) mustBeFew(count++);
}

function delimitedRows(lines: string[], first: number, delimiter: string): Piece[] {
  /** Null under a header that is not one of ours. */
  let headings: string[] | null = [];
  let next = first;
  let followsGap = false;
  /** Lines that stand apart from the table, from the line `proseFrom`. */
  const prose: string[] = [];
  let proseFrom = first;
  const readAside = () => (prose.length > 0 ? readProse(prose.splice(0), proseFrom) : []);
  const rows = rowsOf(lines, delimiter);
  mustHaveFewActors(rows);

  function read(row: string[], line: number): Piece | Piece[] {
    const text = row.join(delimiter);
    if (isHeader(row) || (headings && headsAnother(row, headings, followsGap))) {
      headings = isHeader(row) && !isOfAnimals(row) ? row.slice(0, MAX_COLUMNS) : null;
      return headings ? [] : { reason: "otherTable", details: { line, text: excerpt(text) } };
    }
    if (text.length <= MAX_TEXT && STAT_LINE.test(text)) return readProse([text], line);
    if (!headings) return { skipped: text };
    const unheaded = columnOf(headings[0] ?? "") && !keysIn(headings).includes("name") && row.length > headings.length;
    return rowRecord(unheaded ? ["", ...headings] : headings, row, line);
  }

  const isAside = (row: string[]) =>
    (followsGap || prose.length > 0) &&
    headings &&
    !isHeader(row) &&
    !hasShape(row, headings) &&
    (prose.length > 0 || !headsAnother(row, headings, followsGap));

  const found = rows.flatMap((row): Piece[] => {
    const line = next;
    next += (row ?? []).join("").split("\n").length;
    if (!row) return [{ reason: "badQuotes", details: { line } }];
    const isGap = isRule(row.join(""));
    const isProse = isGap ? prose.length > 0 : isAside(row);
    if (isProse && prose.push(row.join(delimiter)) === 1) proseFrom = line;
    const pieces = isGap || isProse ? [] : [readAside(), read(row, line)].flat();
    followsGap = isGap && !row.join("").includes("-");
    return pieces;
  });
  return [...found, ...readAside()];
}

/** No table within the limit on actors has more lines than this for each, however long its descriptions. */
const LINES_PER_ROW = 50;

export function readTable(all: readonly string[], { index, delimiter }: Header): Piece[] {
  const lines = all.slice(index);
  mustBeFew(lines.length / LINES_PER_ROW);
  if ((lines[0] ?? "").split(delimiter, MAX_COLUMNS + 1).length > MAX_COLUMNS && delimiter !== " ")
    throw new Refusal("tooManyColumns", { limit: MAX_COLUMNS });
  const read = delimiter === " " ? spacedRows(lines, index + 1) : delimitedRows(lines, index + 1, delimiter);
  mustBeFew(read.length);
  return read.length > 0 ? read : [{ reason: "noRows", details: { line: index + 1 } }];
}
