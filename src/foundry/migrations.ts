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

/** In order. Format 2 only adds fields, and the data models read format 1 as it is, so it has no functions. */
export const MIGRATIONS: Migration[] = [{ to: 2 }];

/** The version of everything that the system stores. */
export const FORMAT_VERSION = MIGRATIONS.at(-1)?.to ?? 1;

export function migrateSource<Given extends object>(documentName: Migrated, source: Given): Given {
  for (const migration of MIGRATIONS) migration[documentName]?.(source);
  return source;
}
