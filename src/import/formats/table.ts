import Papa from "papaparse";
import { plainText } from "../../rules/formula.js";
import { type ActorRecord, keep, mustBeFew, type Problem } from "../shared/record.js";
import { type Cells, type Column, columnOf, labelledCells, npcFrom, positionalCells } from "./stat-lines.js";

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
    if (delimiter && !labelledCells(line) && (delimiter !== " " || !/\d/.test(line))) return { index, delimiter };
  }
  return null;
}

function rowRecord(headings: string[], row: string[], line: number): (ActorRecord | Problem)[] {
  const columns = headings.map(columnOf);
  if (row.slice(headings.length).some((cell) => cell.trim())) return [{ reason: "tooManyCells", details: { line } }];
  // A printed table often has no heading over its names.
  const nameAt = columns.includes("name")
    ? columns.indexOf("name")
    : columns.findIndex((column, index) => !column && /\p{L}/u.test(row[index] ?? ""));
  const cells: Cells = { name: plainText(row[nameAt] ?? "") };
  if (/^(grand )?totals?:?$/i.test(cells.name ?? "")) return [];
  for (const [index, column] of columns.entries()) if (column) cells[column] ??= plainText(row[index] ?? "");
  if (cells.type && /^(mech|drone|faction|cyberdeck|ship|vehicle)$/i.test(cells.type))
    return [{ reason: "outOfPlay", details: { name: cells.name ?? "", type: cells.type } }];
  const record = npcFrom("table", cells, line);
  for (const [index, heading] of headings.entries()) {
    const homeless =
      index !== nameAt && (!columns[index] || (columns[index] === "type" && !/^npc$/i.test(cells.type ?? "")));
    if (homeless && "format" in record) keep(record, heading.trim(), (row[index] ?? "").trim());
  }
  return [record];
}

const isRule = (text: string): boolean => /^[\s|:;,-]*$/.test(text);

function spacedRows(lines: string[], first: number): (ActorRecord | Problem)[] {
  let order: Column[] = [];
  return lines.flatMap((raw, index) => {
    const [text, line] = [isRule(raw) ? "" : plainText(raw), first + index];
    const header = !/\d/.test(text) && isHeader(text.split(" "));
    if (header)
      order = [...new Set(text.split(" ").flatMap((word) => columnOf(word) ?? []))].filter(
        (column) => column !== "name",
      );
    if (header || text === "") return [];
    const cells = positionalCells(text, [order]);
    return cells
      ? npcFrom("table", cells, line)
      : { reason: "unreadableLine", details: { line, text: text.slice(0, 50) } };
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

function delimitedRows(lines: string[], first: number, delimiter: string): (ActorRecord | Problem)[] {
  let [headings, next] = [[] as string[], first];
  return rowsOf(lines, delimiter).flatMap((row) => {
    const line = next;
    next += (row ?? []).join("").split("\n").length;
    if (!row) return [{ reason: "badQuotes", details: { line } }];
    if (isHeader(row)) headings = row;
    if (row === headings || isRule(row.join(""))) return [];
    const unheaded =
      columnOf(headings[0] ?? "") &&
      !headings.some((heading) => columnOf(heading) === "name") &&
      row.length > headings.length;
    return rowRecord(unheaded ? ["", ...headings] : headings, row, line);
  });
}

/** No table within the limit on actors has more lines than this for each, however long its descriptions. */
const LINES_PER_ROW = 50;

export function readTable(all: readonly string[], { index, delimiter }: Header): (ActorRecord | Problem)[] {
  const lines = all.slice(index);
  mustBeFew(lines.length / LINES_PER_ROW);
  const read = delimiter === " " ? spacedRows(lines, index + 1) : delimitedRows(lines, index + 1, delimiter);
  mustBeFew(read.length);
  return read;
}
