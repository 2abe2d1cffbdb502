import type { TypeDataModel } from "../../common/model.js";
import { COLLECTIONS, type DocumentName, WORLD_PACK } from "../../common/protocol.js";
import { Collection } from "../collection.js";
import type { Document } from "./document.js";

export interface Sheet {
  render(options?: Record<string, unknown>): Promise<unknown>;
  close(): Promise<unknown>;
}
export type SheetClass = new (options: { document: never }) => Sheet;

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  /** By subtype, with `base` for every other. */
  sheets: Record<string, SheetClass>;
  world: Collection<Document>;
}

const configs = new Map<DocumentName, Partial<DocumentConfig>>();
for (const name of Object.keys(COLLECTIONS) as DocumentName[]) {
  configs.set(name, { dataModels: {}, sheets: {}, world: new Collection() });
}

/** What `CONFIG.<Document>` holds, with the world's documents of that kind. */
export const configOf = (name: DocumentName): DocumentConfig => configs.get(name) as DocumentConfig;

export const worldOf = <Kind extends Document>(name: DocumentName): Collection<Kind> =>
  configOf(name).world as Collection<Kind>;

/** The documents of the world's compendium. */
export const packedActors = new Collection<Document>();

/** Where the documents that have no parent are kept. */
export const topOf = (name: DocumentName, pack?: string | null): Collection<Document> =>
  pack ? packedActors : worldOf(name);

/** Follows the rest of a uuid down from a document, or from the world. */
export function descend(from: Document | null, path: string): Document | null {
  const packed = new RegExp(`^Compendium.${WORLD_PACK}.Actor.(\\w+)(.*)`).exec(path);
  if (packed) {
    const actor = packedActors.get(packed[1] ?? "");
    return actor ? descend(actor, packed[2] ?? "") : null;
  }
  let at = from;
  for (const [, name, id = ""] of path.matchAll(/(\w+)\.(\w+)/g)) {
    const documentName = name as DocumentName;
    at = (at ? at.child(documentName, id) : configs.get(documentName)?.world?.get(id)) ?? null;
    if (!at) return null;
  }
  return at;
}
