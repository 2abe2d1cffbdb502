import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { parse } from "yaml";
import type { Data } from "../../sandbox/common/objects.js";
import manifest from "../../system.json" with { type: "json" };
import type { DISPOSITIONS } from "../../src/data/actors/token-defaults.js";
import type { Medallion } from "../icons.js";
import { fromRoot } from "../paths.js";
import type { MapPlan } from "./map-plan.js";

/** A table's result. Its twist is a second paragraph, and its other fields become flags for the system to read. */
export interface ListedResult extends Data {
  /** What its id follows from, where that is not its name. */
  key?: string;
  text: string;
  twist?: string;
}

/** One compendium entry as it is written in `packs/`. */
export interface Entry {
  key: string;
  name: string;
  type?: string;
  icon?: string;
  /** For an actor. By default an NPC is a foe. */
  medallion?: Medallion[0];
  /** Whose side its tokens are on, where that is not the usual one for its type. */
  side?: keyof typeof DISPOSITIONS;
  /** Another entry, as `pack/key`, that this one starts from. */
  from?: string;
  /** There is only one of this actor, so its tokens are not numbered. */
  unique?: boolean;
  /** Markdown. */
  text?: string;
  system?: Data;
  items?: (Partial<Entry> | string)[];
  effects?: { name: string; adds: Record<string, number> }[];
  contents?: { from: string; quantity?: number; readied?: boolean }[];
  command?: string;
  pages?: { key: string; name: string; text: string }[];
  maps?: MapPlan[];
  formula?: string;
  results?: (ListedResult & { range: [number, number]; name: string })[];
  /** In place of `formula` and `results`: texts by name, one for each face of a single die. */
  list?: Record<string, string | ListedResult>;
  /** The same, for results that are only a name. */
  names?: string[];
}

export interface Source {
  pack: string;
  documentName: string;
  file: string;
  folder: string | undefined;
  entry: Entry;
}

/** Ids follow from keys, so links to an entry survive every build and every renaming. */
export const idFor = (...keys: string[]): string =>
  createHash("sha256").update(keys.join("/")).digest("hex").slice(0, 16);

export const uuidOf = ({ pack, documentName, entry }: Source): string =>
  `Compendium.${manifest.id}.${pack}.${documentName}.${idFor(pack, entry.key)}`;

export class Library {
  readonly #sources = new Map<string, Source>();

  static async read(): Promise<Library> {
    const library = new Library();
    for (const { name: pack, type: documentName } of manifest.packs) {
      for (const name of (await readdir(fromRoot("packs", pack))).sort()) {
        const file = `packs/${pack}/${name}`;
        const { folder, entries }: { folder?: string; entries: Entry[] } = parse(
          await readFile(fromRoot(file), "utf8"),
        );
        for (const entry of entries) library.#add({ pack, documentName, file, folder, entry });
      }
    }
    return library;
  }

  #add(source: Source): void {
    const reference = `${source.pack}/${source.entry.key}`;
    if (!/^[a-z]+\/[a-z0-9-]+$/.test(reference)) throw new Error(`${source.file}: "${reference}" is not a valid key.`);
    if (this.#sources.has(reference)) throw new Error(`${source.file}: "${reference}" is defined twice.`);
    this.#sources.set(reference, source);
  }

  find(reference: string): Source {
    const source = this.#sources.get(reference);
    if (!source) throw new Error(`There is no entry "${reference}".`);
    return source;
  }

  inPack(pack: string): Source[] {
    return [...this.#sources.values()].filter((source) => source.pack === pack);
  }
}
