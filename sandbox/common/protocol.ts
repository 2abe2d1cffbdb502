import { applyChanges, asData, asList, type Data, deepClone } from "./objects.js";

export type Generation = 13 | 14;

/** The name of the collection that holds each kind of document. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;
export type DocumentName = keyof typeof COLLECTIONS;

export const OWNER = 3;
export const GM_ROLE = 4;

/** The world's own compendium of actors, which is unlocked. */
export const WORLD_PACK = "world.actors";

export type World = Partial<Record<DocumentName | typeof WORLD_PACK, Data[]>>;

export interface Write {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  parentUuid: string | null;
  /** The compendium that is written to, if it is not the world. */
  pack?: string | undefined;
  /** New documents, changes, or bare ids to delete. Each has an `_id`. */
  entries: Data[];
  options: Data;
}

export interface Request extends Write {
  requestId: string;
}

/** A write that has landed. */
export interface Landed extends Request {
  kind: "landed";
  userId: string;
  /** The documents as they now stand. */
  sources: Data[];
  /** The new delta, when the write was to the actor of an unlinked token. */
  token?: { uuid: string; delta: Data };
}

export interface PackInfo {
  name: string;
  label: string;
  type: DocumentName;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Partial<Record<DocumentName, Record<string, Data>>>;
  packs: (PackInfo & { path: string })[];
}

export interface Welcome {
  kind: "welcome";
  generation: Generation;
  manifest: Manifest;
  userId: string;
  online: string[];
  world: World;
}

export type Broadcast =
  Welcome | Landed | { kind: "refused"; requestId: string; reason: string } | { kind: "online"; online: string[] };

/** The actor of an unlinked token: its base actor with the token's delta laid over it. */
export function syntheticActor(base: Data, delta: Data): Data {
  const { items: _items, effects: _effects, ...changes } = delta;
  const actor = applyChanges(deepClone(base), changes);
  for (const collection of ["items", "effects"]) {
    const entries = new Map([...asList(actor[collection]), ...asList(delta[collection])].map((one) => [one._id, one]));
    actor[collection] = deepClone([...entries.values()].filter((entry) => !entry._tombstone));
  }
  return actor;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = asData(source.ownership);
  return Number(ownership[userId] ?? ownership.default ?? 0);
}
