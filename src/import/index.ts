import { Refusal } from "../rules/refusal.js";
import { blockOf, readBlock } from "./formats/blocks.js";
import { readJson } from "./formats/json.js";
import { readProse } from "./formats/prose.js";
import { findHeader, readTable } from "./formats/table.js";
import { guessAttackSkills } from "./shared/guesses.js";
import { type ActorRecord, excerpt, MAX_PROSE_BYTES, mustBeSmall, type Piece, type Reading } from "./shared/record.js";

const JSON_START = /^(?:[^\n{[]{0,200}\n){0,5}\s*(\{|\[\s*[{\]])/;

function readText(text: string): Piece[] {
  if (JSON_START.test(text.trimStart())) return readJson(text);
  // This mark stands for bytes that were no UTF-8.
  if (text.includes("\uFFFD")) return [{ reason: "notUtf8", details: {} }];
  const lines = text.split("\n");
  const header = findHeader(lines);
  if (!header || header.delimiter === " ") mustBeSmall(text.length, MAX_PROSE_BYTES);
  if (!header) return readProse(lines);
  // What stands above a table is its title, unless it can be read.
  const above = readProse(lines.slice(0, header.index)).map((one) =>
    "reason" in one && one.reason === "unreadableLine" ? { skipped: String(one.details.text) } : one,
  );
  return [...above, ...readTable(lines, header)];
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
  const records = read.filter((one) => "format" in one);
  for (const record of records) guessAttackSkills(record);
  return {
    records,
    problems: read.filter((one) => "reason" in one),
    skipped: read.flatMap((one) => ("skipped" in one ? excerpt(one.skipped) : [])),
  };
}

/** Reads a record's block again, as the type that the user says it is. */
export function readAs(record: ActorRecord, type: ActorRecord["type"]): ActorRecord {
  const block = blockOf(record);
  const read = block && readBlock(block, type);
  if (!read || !("format" in read)) throw new Refusal("notThatType", { name: record.name });
  guessAttackSkills(read);
  return read;
}
