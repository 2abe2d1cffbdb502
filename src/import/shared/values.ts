/** Readers for values of unknown shape. Real records leave fields out, so each has a default. */

import { readNumber } from "../../rules/amounts.js";
import { plainText } from "../../rules/formula.js";
import { clamp } from "../../rules/modifiers.js";
import type { Data } from "./record.js";

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The keys that have been read from each object, so that the rest can be accounted for. */
const readKeys = new WeakMap<Data, Set<string>>();

export const wasRead = (holder: Data, key: string): boolean => readKeys.get(holder)?.has(key) ?? false;

/** Looks at a value without counting it as used. */
export const peekAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((value, key) => (isData(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);

export function at(data: unknown, path: string): unknown {
  const dot = path.lastIndexOf(".");
  const holder = dot < 0 ? data : peekAt(data, path.slice(0, dot));
  if (isData(holder)) readKeys.set(holder, (readKeys.get(holder) ?? new Set<string>()).add(path.slice(dot + 1)));
  return peekAt(data, path);
}

export const listAt = (data: unknown, path: string): Data[] => {
  const value = at(data, path);
  return Array.isArray(value) ? value.filter(isData) : [];
};

/** A string, a number, or a list of them. */
export function textAt(data: unknown, path: string): string {
  const parts: unknown[] = [at(data, path)].flat();
  return parts
    .filter((part) => typeof part === "string" || typeof part === "number")
    .join(", ")
    .trim();
}

export const LARGEST = 1e12;

/** The first number in a text such as "2,000,000", ".5 tons" or "13a". */
export function numberIn(text: string): number | null {
  const [found] = /[-+]?(?:\d+(?:[,.']\d+| \d{3}(?!\d))*|[.,]\d+)/.exec(plainText(text.slice(0, 100))) ?? [];
  const value = found === undefined ? null : readNumber(found);
  return value === null ? null : clamp(value, -LARGEST, LARGEST);
}

/** The number in a field, or null. A text that says more than its number does not count as used. */
export function optionalNumberAt(data: unknown, path: string): number | null {
  const value = peekAt(data, path);
  if (typeof value === "number" || (typeof value === "string" && readNumber(value.slice(0, 100)) !== null))
    at(data, path);
  if (typeof value === "number") return clamp(value, -LARGEST, LARGEST);
  return typeof value === "string" ? numberIn(value) : null;
}

export const numberAt = (data: unknown, path: string, fallback = 0): number => optionalNumberAt(data, path) ?? fallback;

export const wholeAt = (data: unknown, path: string, fallback = 0): number =>
  Math.round(numberAt(data, path, fallback));

export const countAt = (data: unknown, path: string, fallback = 0): number =>
  Math.max(0, wholeAt(data, path, fallback));

export const traitsOf = ({ traits }: Data): string[] => (Array.isArray(traits) ? traits : []);

/** The key of the first pattern that a name matches. */
export const classify = <Key extends string>(
  name: string,
  table: readonly (readonly [Key, RegExp])[],
): Key | undefined => table.find(([, pattern]) => pattern.test(name.slice(0, 200)))?.[0];

/** The item of the same actor that a field names by its id. */
export function siblingAt(data: unknown, path: string, siblings: readonly Data[]): Data | undefined {
  const id = at(data, path);
  return id ? siblings.find(({ _id }) => _id === id) : undefined;
}

/** An exported document. Very old ones keep their data under `data`. */
export const systemOf = (document: unknown): unknown => at(document, "system") ?? at(document, "data");
