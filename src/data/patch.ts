import { SYSTEM_ID } from "../foundry/system.js";

/** Values to store, by dotted path. A key whose value is undefined is removed from its map. */
export type Patch = Record<string, unknown>;

type Leaf = string | number | boolean | null | undefined | readonly unknown[];

/** Every dotted path into some data. */
export type Path<Data> = Data extends Leaf
  ? never
  : { [Key in keyof Data & string]: Key | `${Key}.${Path<Data[Key]>}` }[keyof Data & string];

export type ValueAt<Data, At extends string> = Data extends Leaf
  ? never
  : At extends `${infer Key}.${infer Rest}`
    ? Key extends keyof Data
      ? ValueAt<Data[Key], Rest>
      : never
    : At extends keyof Data
      ? Data[At]
      : never;

/** Any part of some data. A set may stand in for the list that stores it. */
export type PartOf<Data> = Data extends readonly (infer Element)[]
  ? Iterable<PartOf<Element>>
  : Data extends object
    ? { [Key in keyof Data]?: PartOf<Data[Key]> | undefined }
    : Data;

/** What a document stores under `system`. */
export type StoredData<Document extends { system: { _source: unknown } }> = Document["system"]["_source"];

/** The option that marks an update as the system's own, and not a macro's or a form's. */
export const OWN_WRITE = `${SYSTEM_ID}Write`;

export const isOwnWrite = (options: object): boolean => OWN_WRITE in options;

/**
 * Drops the bookkeeping from an update that is not ours, such as a macro's copy of a whole `system`, so that its numbers
 * count as overwrites. An import replaces the document, and keeps the bookkeeping that came with it.
 */
export function dropBookkeeping(changes: object, options: object, paths: readonly string[]): void {
  if (isOwnWrite(options) || Reflect.get(options, "recursive") === false) return;
  for (const path of paths) {
    const keys = ["system", ...path.split(".")];
    const last = keys.pop() ?? "";
    Reflect.deleteProperty(Object(foundry.utils.getProperty(changes, keys.join("."))), last);
  }
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
