import { Refusal } from "../rules/refusal.js";
import { readJson } from "./formats/json.js";
import { readProse } from "./formats/prose.js";
import { findHeader, readTable } from "./formats/table.js";
import { MAX_BYTES, type Reading } from "./shared/record.js";

export function mustBeSmall(size: number): void {
  if (size > MAX_BYTES) throw new Refusal("tooBig", { limit: MAX_BYTES / 1e6 });
}

const JSON_START = /^(?:[^\n{[]{0,200}\n){0,5}\s*(\{|\[\s*[{\]])/;

function readText(text: string) {
  if (JSON_START.test(text.trimStart())) return readJson(text);
  const lines = text.split("\n");
  const header = findHeader(lines);
  return header ? readTable(lines, header) : readProse(lines);
}

/** Tells the format of a text and reads its actors. One bad record does not stop the others. */
export function readActors(given: string): Reading {
  mustBeSmall(given.length);
  const text = given
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd();
  if (text === "") throw new Refusal("nothingToImport");
  const read = readText(text);
  return { records: read.filter((one) => "format" in one), problems: read.filter((one) => "reason" in one) };
}
