/** A document's stored data, as plain JSON. */
export interface Source {
  type?: string;
  system?: Record<string, unknown>;
}

export type Migrated = "Actor" | "Item" | "ChatMessage";

/**
 * One numbered change to a stored shape. Its functions change a source in place, and run whenever a document is
 * loaded, imported or updated. So each must convert only what is still in the old shape, and never fill in a default:
 * an update, or a token's delta, holds only part of the data.
 */
export type Migration = { to: number } & Partial<Record<Migrated, (source: Source) => void>>;

/** In order. Format 1 is the first, so there is none yet. */
export const MIGRATIONS: Migration[] = [];

/** The version of everything that the system stores. */
export const FORMAT_VERSION = MIGRATIONS.at(-1)?.to ?? 1;

export function migrateSource<Given extends object>(documentName: Migrated, source: Given): Given {
  for (const migration of MIGRATIONS) migration[documentName]?.(source);
  return source;
}
