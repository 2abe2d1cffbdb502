import { isOneOf } from "../../rules/keys.js";
import { Refusal } from "../../rules/refusal.js";
import {
  type ActorRecord,
  excerpt,
  keep,
  MAX_ITEMS,
  mustBeFew,
  type Piece,
  type Problem,
  type Skipped,
} from "../shared/record.js";
import { isData, listAt, systemOf, textAt } from "../shared/values.js";
import { looksLikeSwnr, readSwnr } from "./swnr.js";
import { looksLikeTwodsix, readTwodsix } from "./twodsix.js";

/** A picture that the user uploaded. Another system's own icons are not installed here. */
const OWN_PICTURE = /^(?!systems\/|icons\/svg\/|[a-z]+:|\/\/)[^<>"]{1,500}\.(png|jpe?g|webp|gif|avif)$/i;

function readDocument(document: unknown, position: number): ActorRecord | Problem {
  if (!isData(document) || !textAt(document, "type")) return { reason: "notAnExport", details: { position } };
  const name = textAt(document, "name");
  const type = textAt(document, "type");
  const stamp = textAt(document, "_stats.systemId").toLowerCase();
  const details = { name: name.slice(0, 200) || `#${position}`, type: type.slice(0, 50), system: stamp.slice(0, 50) };
  if (stamp && !isOneOf(["swnr", "twodsix"], stamp)) return { reason: "otherSystem", details };
  const twodsix = stamp ? stamp === "twodsix" : looksLikeTwodsix(document) && !looksLikeSwnr(systemOf(document));
  const shaped =
    stamp || twodsix || looksLikeSwnr(systemOf(document)) || Object.keys(systemOf(document) ?? {}).length === 0;
  if (!shaped) return { reason: "unknownSystem", details };
  if (listAt(document, "items").length > MAX_ITEMS)
    return { reason: "tooManyItems", details: { ...details, limit: MAX_ITEMS } };
  const record = (twodsix ? readTwodsix : readSwnr)({ ...document, type: type.toLowerCase() }, name);
  if (!record) return { reason: "outOfPlay", details };
  const img = textAt(document, "img");
  if (OWN_PICTURE.test(img)) return { ...record, img };
  if (/^(https?:)?\/\//i.test(img)) keep(record, "picture", img);
  return record;
}

/** More values than this could not be read in a second. No export within the other limits has as many. */
const MAX_VALUES = 1_500_000;

interface Span {
  json: string;
  line: number;
  /** What stands between it and the value before. */
  before: string;
}

/** Splits text into its top-level JSON values, so that exports pasted one after another are each read alone. */
function* spansIn(text: string): Generator<Span> {
  let depth = 0;
  let start = 0;
  let end = 0;
  let line = 1;
  let startLine = 1;
  let quoted = false;
  let values = 0;
  let listed = 0;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === "\n") [line, quoted] = [line + 1, false];
    else if (quoted && mark === "\\") index++;
    else if (mark === '"') quoted = !quoted;
    else if (quoted) continue;
    else if ((mark === "," || mark === "[" || mark === "{") && ++values > MAX_VALUES)
      throw new Refusal("tooManyValues", { limit: MAX_VALUES });
    else if (mark === "," && depth === 1 && text[start] === "[") mustBeFew(++listed + 1);
    else if ((mark === "{" || mark === "[") && depth++ === 0) [start, startLine] = [index, line];
    else if ((mark === "}" || mark === "]") && depth > 0 && --depth === 0) {
      yield { json: text.slice(start, index + 1), line: startLine, before: text.slice(end, start) };
      end = index + 1;
    }
  }
  if (depth > 0) yield { json: text.slice(start), line: startLine, before: text.slice(end, start) };
  else yield { json: "[]", line, before: text.slice(end) };
}

type Found = { document: unknown } | Problem | Skipped;

/** The documents in a text, and a problem for each that is broken. A broken list is read entry by entry. */
function* documentsIn(text: string, firstLine = 1, nested = false): Generator<Found> {
  let first = !nested;
  for (const { json, line, before } of spansIn(text)) {
    const stray = /[\p{L}\d]/u.test(before) && before.trim();
    if (stray)
      yield first
        ? { skipped: stray }
        : { reason: "unreadableLine", details: { line: firstLine + line - 1, text: excerpt(stray) } };
    first = false;
    try {
      for (const document of [JSON.parse(json) as unknown].flat()) yield { document };
    } catch (error) {
      const inner = json.startsWith("[") && !nested ? [...documentsIn(json.slice(1), firstLine + line - 1, true)] : [];
      const cause = error instanceof Error ? error.message : "";
      const good = json.slice(0, Number(/position (\d+)/.exec(cause)?.[1] ?? 0));
      yield* inner.length > 0
        ? inner
        : [{ reason: "badJson", details: { line: firstLine + line + good.split("\n").length - 2, cause } }];
    }
  }
}

export function readJson(text: string): Piece[] {
  const found: Found[] = [];
  let entries = 0;
  for (const one of documentsIn(text)) {
    if (!("skipped" in one)) mustBeFew(++entries);
    found.push(one);
  }
  const titles = found.length - entries;
  return found.map((one, index) => ("document" in one ? readDocument(one.document, index + 1 - titles) : one));
}
