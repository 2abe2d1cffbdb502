import { SYSTEM_ID } from "../system.js";

/** A document's stored data, as plain JSON of any format. */
export type Source = Record<string, unknown>;

export const isRecord = (value: unknown): value is Source =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The object at a path, to change in place. It is a detached, empty one if there is none. */
export function partOf(source: object, path: string): Source {
  const part = foundry.utils.getProperty(source, path);
  return isRecord(part) ? part : {};
}

export function listIn<Entry = Source>(source: object, path: string): Entry[] {
  const list = foundry.utils.getProperty(source, path);
  return Array.isArray(list) ? list : [];
}

/** Removes some keys, and returns what they held. */
export function takeOut(source: Source, ...keys: string[]): Source {
  const taken = Object.fromEntries(keys.map((key) => [key, source[key]]));
  for (const key of keys) Reflect.deleteProperty(source, key);
  return taken;
}

export function rename(source: Source, from: string, to: string): void {
  if (from in source) source[to] ??= takeOut(source, from)[from];
  takeOut(source, from);
}

const LEFTOVERS = `flags.${SYSTEM_ID}.leftovers`;

/**
 * Keeps an old field that only the upgrade of the whole world can convert. Flags survive the schema's cleaning. This one is
 * never saved: it is made again at each load, until the upgrade replaces the old `system`.
 */
export const leave = (source: Source, key: string, value: unknown): unknown =>
  foundry.utils.setProperty(source, `${LEFTOVERS}.${key}`, value);

export const leftoversOf = <Kept>(document: object): Partial<Kept> =>
  Object(foundry.utils.getProperty(document, LEFTOVERS));

/** For a document that is about to be copied. */
export const forgetLeftovers = ({ _source }: { _source: object }): unknown =>
  takeOut(partOf(_source, `flags.${SYSTEM_ID}`), "leftovers");
