import Papa from "papaparse";
import { MAX_TEXT, plainText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { type Column, columnOf, isAbilityLabel, type Pair } from "../shared/labels.js";
import { npcFrom } from "../shared/printed-npc.js";
import { excerpt, MAX_COLUMNS, mustBeFew, type Piece } from "../shared/record.js";
import { readProse } from "./prose.js";
import { positionalPairs } from "./stat-lines.js";

const DELIMITERS = ["\t", "|", ";", ",", " "];
/** A header is looked for only this far down, past a title and empty rows. */
const HEADER_DEPTH = 20;

interface Header {
  index: number;
  delimiter: string;
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.slice(0, 100).map((cell) => (/\d/.test(cell) ? undefined : columnOf(cell)));
  return (
    columns.filter(Boolean).length >= 2 &&
    columns.some((column) => column === "hd" || column === "ac" || column === "hp")
  );
}

export function findHeader(lines: readonly string[]): Header | null {
  for (const [index, line] of lines.slice(0, HEADER_DEPTH).entries()) {
    const delimiter = DELIMITERS.find((mark) => isHeader(line.split(mark, 100)));
    if (delimiter && !/\b(hd|hp|ac)\b\W*\d/i.test(line.slice(0, MAX_TEXT)) && (delimiter !== " " || !/\d/.test(line)))
      return { index, delimiter };
  }
  return null;
}

function rowRecord(headings: string[], row: string[], line: number): Piece {
  if (row.slice(headings.length).some((cell) => cell.trim())) return { reason: "tooManyCells", details: { line } };
  const pairs: Pair[] = headings.map((label, index) => ({
    key: columnOf(label),
    label: label.trim(),
    value: row[index] ?? "",
  }));
  // A printed table often has no heading over its names.
  const name =
    pairs.find(({ key }) => key === "name") ??
    pairs.find(
      ({ key, label, value }) => !key && !/^type$/i.test(label) && !isAbilityLabel(label) && /\p{L}/u.test(value),
    );
  if (name) name.key = "name";
  if (/^\s*(grand )?totals?:?\s*$/i.test(name?.value ?? "")) return { skipped: row.join(" ") };
  const type = pairs.find(({ label }) => /^type$/i.test(label))?.value.trim() ?? "";
  if (/^(mech|drone|faction|cyberdeck|ship|vehicle)$/i.test(type))
    return { reason: "outOfPlay", details: { name: excerpt(name?.value.trim() ?? ""), type } };
  return npcFrom(
    "table",
    pairs.filter(({ label, value }) => !/^type npc$/i.test(`${label} ${value.trim()}`)),
    line,
  );
}

const isRule = (text: string): boolean => /^[\s|:;,-]*$/.test(text);

function spacedRows(lines: string[], first: number): Piece[] {
  let order: Column[] = [];
  let abilityHeading: string = "";
  return lines.flatMap((raw, index): Piece | Piece[] => {
    const text = isRule(raw) ? "" : plainText(raw);
    const line = first + index;
    const header = !/\d/.test(text) && isHeader(text.split(" "));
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
  let headings = [] as string[];
  let next = first;
  const rows = rowsOf(lines, delimiter);
  mustHaveFewActors(rows);
  return rows.flatMap((row): Piece | Piece[] => {
    const line = next;
    next += (row ?? []).join("").split("\n").length;
    if (!row) return [{ reason: "badQuotes", details: { line } }];
    if (isHeader(row)) headings = row.slice(0, MAX_COLUMNS);
    if (isHeader(row) || isRule(row.join(""))) return [];
    const text = row.join(delimiter);
    if (text.length <= MAX_TEXT && STAT_LINE.test(text)) return readProse([text]);
    const unheaded =
      columnOf(headings[0] ?? "") &&
      !headings.some((heading) => columnOf(heading) === "name") &&
      row.length > headings.length;
    return rowRecord(unheaded ? ["", ...headings] : headings, row, line);
  });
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
