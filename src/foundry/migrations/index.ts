import { setting } from "../settings.js";
import { actorToFormat2 } from "./format-2.js";
import { cardToFormat3 } from "./format-3-cards.js";
import { actorToFormat3, itemToFormat3 } from "./format-3.js";
import { addGainedFields } from "./gained-fields.js";
import { isRecord, type Source } from "./source.js";

export type Migrated = "Actor" | "Item" | "ChatMessage";

/**
 * One numbered change to a stored shape. Its functions change a source in place, and run whenever a document is loaded,
 * imported or updated. So each must convert only what is still in the old shape, and never fill in a default: an update,
 * or a token's delta, holds only part of the data.
 */
type Migration = { to: number } & Partial<Record<Migrated, (source: Source) => void>>;

/** In order. */
const MIGRATIONS: Migration[] = [
  { to: 2, Actor: actorToFormat2, Item: addGainedFields },
  { to: 3, Actor: actorToFormat3, Item: itemToFormat3, ChatMessage: cardToFormat3 },
];

/** The version of everything that the system stores. */
export const FORMAT_VERSION = MIGRATIONS.at(-1)?.to ?? 1;

export function migrateSource<Given extends object>(documentName: Migrated, source: Given): Given {
  if (isRecord(source)) for (const migration of MIGRATIONS) migration[documentName]?.(source);
  return source;
}

/** A new world has no format yet, and nothing to upgrade. */
export const awaitsUpgrade = (): boolean => setting("formatVersion") > 0 && setting("formatVersion") < FORMAT_VERSION;
