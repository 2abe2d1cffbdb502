import Papa from "papaparse";
import { plainText } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { classify } from "../shared/values.js";
import { applyPort, applyTl, applyTraits, listedWorld, SAYS_HIDDEN } from "./facts.js";
import { addText, newWorldRecord, WORLD_GUESSES, type WorldRecord } from "./record.js";
import { applyUwp, hasGasGiant, UWP, zoneOf } from "./uwp.js";

// Worlds under headings: separated values, or columns that runs of hyphens mark.

const HEADINGS = [
  ["hex", /^(hex|loc|location)$/i],
  ["name", /^(name|world|system|planet)$/i],
  ["uwp", /^(uwp|upp|statistics)$/i],
  ["zone", /^(z|zone|travel (zone|code))$/i],
  ["pbg", /^pbg$/i],
  ["port", /^(star|space)?port$/i],
  ["tl", /^(tl|tech level)$/i],
  ["traits", /^traits?$/i],
  ["gasGiant", /^(gas ?giants?|gg)$/i],
  ["hidden", /^(hidden|secret)$/i],
  ["text", /^(text|description)$/i],
] as const;

type Heading = (typeof HEADINGS)[number][0];

export interface Layout {
  keys: (Heading | undefined)[];
  cellsOf(line: string): string[];
}

const RULE = /^[\s|:+=-]*-{2}[\s|:+=-]*$/;

const isRuleLine = (line: string): boolean => RULE.test(line);

/** It counts characters, as the files do, and not the units of a string. */
function underRuns(rule: string): Layout["cellsOf"] {
  const starts = [...rule.matchAll(/-+/g)].map(({ index }) => index);
  return (line) => {
    const characters = Array.from(line);
    return starts.map((start, column) => characters.slice(start, starts[column + 1]).join(""));
  };
}

const separatedBy =
  (delimiter: string): Layout["cellsOf"] =>
  (line) =>
    delimiter === "\t" && !/(^|\t)".*"(\t|$)/.test(line)
      ? line.split(delimiter)
      : (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []);

/** The layout that a line of headings sets for the lines under it. */
export function layoutOf(line: string, next = ""): Layout | null {
  if (/\d{4}/.test(line) || UWP.test(line)) return null;
  const splitters = ["\t", ";", "|", ","].filter((mark) => line.includes(mark)).map(separatedBy);
  for (const cellsOf of isRuleLine(next) ? [...splitters, underRuns(next)] : splitters) {
    const keys = cellsOf(line).map((cell) => classify(cell.trim(), HEADINGS));
    if (
      new Set(keys.filter((key) => key && key !== "hidden")).size +
        Number(keys[0] === "name" && keys.includes("hidden")) >=
        2 &&
      (keys.includes("hex") || keys.includes("name"))
    )
      return { keys, cellsOf };
  }
  return null;
}

const isYes = (text: string): boolean => !/^(n|no|false|none|0|visible|known|public)$/i.test(text);

/** False if the cell says something that is not understood. */
function applyCell(record: WorldRecord, key: Heading | undefined, text: string): boolean {
  const { world } = record;
  if (key === "port") return applyPort(record, text);
  if (key === "tl") return applyTl(record, text);
  if (key === "traits") return applyTraits(record, text);
  if (key === "zone") {
    world.zone = zoneOf(text) ?? "safe";
    return zoneOf(text) !== undefined;
  }
  if (key === "pbg") world.gasGiant = hasGasGiant(text.padStart(3, "0"));
  if (key === "gasGiant" || key === "hidden") world[key] = isYes(text);
  if (key === undefined && SAYS_HIDDEN.test(text)) world.hidden = true;
  if (key === "text") addText(record, "text", text);
  return key !== undefined;
}

/** Null for a row that has left its columns. */
export function headedRow({ keys, cellsOf }: Layout, text: string): WorldRecord | null {
  const cells = cellsOf(text).map((cell) => plainText(cell).replace(/^-$/, ""));
  const cell = (key: Heading) => cells[keys.indexOf(key)] ?? "";
  // A spreadsheet drops leading zeros.
  const hex = cell("hex").replace(/^\d{1,3}$/, (digits) => digits.padStart(4, "0"));
  const uwp = UWP.exec(cell("uwp"))?.[0];
  const isBad = !/^(\d{4})?$/.test(hex) || (cell("uwp") !== "" && uwp !== cell("uwp"));
  if (isBad || (!hex && !uwp && (!cell("name") || cells.length < 2))) return null;
  const record = (uwp ? newWorldRecord : listedWorld)(hex, cell("name"));
  if (uwp) applyUwp(record, uwp);
  const others: string[] = [];
  for (const [index, value] of cells.entries()) {
    const key = keys[index];
    if (value === "" || (uwp && key === "tl") || applyCell(record, key, value)) continue;
    others.push(value);
    if (isOneOf(WORLD_GUESSES, key)) record.guesses.add(key);
  }
  addText(record, "notes", others.join(" "));
  return record;
}
