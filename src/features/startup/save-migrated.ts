import { removal } from "../../foundry/compat.js";
import { migrateSource } from "../../foundry/migrations/index.js";
import { isRecord } from "../../foundry/migrations/source.js";
import { isOneOf } from "../../rules/keys.js";
import { update } from "../../state/documents.js";

interface Stored {
  toObject(): object;
  update(changes: object, options?: object): Promise<unknown>;
  items?: { contents: Stored[] };
}

/** The update that turns one value into another, or undefined if they are the same. */
function difference(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (!isRecord(before) || !isRecord(after)) return after;
  const changed = Object.entries(after).map(([key, value]) => [key, difference(before[key], value)]);
  const gone = Object.keys(before).filter((key) => !(key in after));
  return {
    ...Object.fromEntries(changed.filter(([, value]) => value !== undefined)),
    ...Object.fromEntries(gone.map(removal)),
  };
}

/** Documents are migrated as they load. This saves the result: in the world, on tokens, and in the world's compendiums. */
export async function saveMigrated(): Promise<void> {
  async function save(document: Stored): Promise<void> {
    const { type, system }: { type?: string; system?: object } = document.toObject();
    const ours = type !== "base" && !type?.includes(".");
    // The old keys are only in the database, so `system` is replaced and not merged.
    if (ours) await update(document, { system }, { recursive: false });
    for (const item of document.items?.contents ?? []) await save(item);
  }

  /** A token stores only what differs from its actor, and must go on inheriting the rest. */
  async function saveTokens({ tokens }: Scene.Implementation): Promise<void> {
    for (const token of tokens.contents.filter(({ actorLink }) => !actorLink)) {
      const { delta }: { delta?: unknown } = token.toObject();
      if (!token.actor || !isRecord(delta)) continue;
      const migrated = migrateSource("Actor", {
        type: token.actor.type,
        system: foundry.utils.deepClone(delta.system ?? {}),
      });
      const system = difference(delta.system ?? {}, migrated.system);
      if (system) await update(token, { delta: { system } });
      const own: { _id?: string }[] = Array.isArray(delta.items) ? delta.items : [];
      for (const item of token.actor.items.filter(({ id }) => own.some(({ _id }) => _id === id))) await save(item);
    }
  }

  for (const actor of game.actors.contents) await save(actor);
  for (const item of game.items.contents) await save(item);
  for (const scene of game.scenes.contents) await saveTokens(scene);
  for (const message of game.messages.contents) await save(message);

  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "world")) {
    const { documentName, locked } = pack;
    if (!isOneOf(["Actor", "Item", "Scene"] as const, documentName)) continue;
    if (locked) await pack.configure({ locked: false });
    try {
      const documents: unknown[] = await pack.getDocuments();
      for (const document of documents)
        await (documentName === "Scene" ? saveTokens(document as Scene.Implementation) : save(document as Stored));
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }
}
