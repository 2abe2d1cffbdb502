/** Whatever an export holds that its reader has not used goes to the notes. */

import { type ActorRecord, type Data, keep } from "./record.js";
import { isData, listAt, systemOf, textAt, wasRead } from "./values.js";

/** What a system stores that says nothing about one actor. */
export interface Machinery {
  /** Paths of ids, switches of the sheet, and values that the system works out. */
  paths: RegExp;
  /** As "key=value", or with the key before it. */
  defaults: string[];
}

/** No real export is nested as deep as this. */
const DEEPEST = 12;

function* unreadIn(value: unknown, path: string[]): Generator<[path: string[], text: string]> {
  if (path.length > DEEPEST) return;
  if (Array.isArray(value)) for (const entry of value) yield* unreadIn(entry, [...path, ""]);
  else if (isData(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const isPlain = [inner].flat().every((one) => typeof one !== "object");
      if (!(isPlain && wasRead(value, key))) yield* unreadIn(inner, [...path, key]);
    }
  } else if (value && !/^\s*(0|none|nothing|ask|normal)?\s*$/i.test(asText(value)))
    yield [path.filter(Boolean), asText(value)];
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** "spikeDrive.max" as "spike drive max". */
const inWords = (path: string[]): string =>
  path
    .filter((key) => !["value", "contents"].includes(key) || path.length === 1)
    .join(" ")
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function unreadOf(
  document: unknown,
  { paths, defaults }: Machinery,
): { label: string; text: string; secret: boolean }[] {
  const isDefault = (path: string[], text: string) =>
    [1, 2].some((keys) => defaults.includes(`${path.slice(-keys).join(".")}=${text}`));
  return [...unreadIn(systemOf(document), [])]
    .filter(([path, text]) => !paths.test(path.join(".")) && !isDefault(path, text))
    .map(([path, text]) => ({ label: inWords(path), text, secret: /gm|secret/i.test(path.join()) }));
}

const effectsOf = (document: unknown): string[] =>
  listAt(document, "effects").map((effect) => textAt(effect, "name") || textAt(effect, "label"));

/** An actor's fields get a line each, and each item's share one. `items` are those that are worth accounting for. */
export function keepUnread(record: ActorRecord, document: Data, items: readonly Data[], machinery: Machinery): void {
  for (const { label, text, secret } of unreadOf(document, machinery)) keep(record, label, text, secret);
  for (const effect of effectsOf(document)) keep(record, "effect", effect);
  for (const item of items) {
    const fields = [
      ...unreadOf(item, machinery),
      ...effectsOf(item).map((text) => ({ label: "effect", text, secret: false })),
    ];
    for (const secret of [false, true]) {
      const line = fields.filter((field) => field.secret === secret).map(({ label, text }) => `${label} ${text}`);
      keep(record, textAt(item, "name"), line.join("; "), secret);
    }
  }
}
