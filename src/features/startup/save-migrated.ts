import { removal } from "../../foundry/compat.js";
import { migrateSource } from "../../foundry/migrations/index.js";
import { isRecord, listIn } from "../../foundry/migrations/source.js";
import { isOneOf } from "../../rules/keys.js";
import { type DocumentClass, update, updateMany } from "../../state/documents.js";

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

interface Stored {
  id: string | null;
  toObject(): object;
}

/** Documents go to the server this many at a time, because a long chat log would take minutes one by one. */
const BATCH = 200;

/** The old keys are only in the database, so `system` is replaced and not merged. A module's own types are left alone. */
async function save(Class: DocumentClass, documents: readonly Stored[], where: object = {}): Promise<void> {
  const updates = documents.flatMap((document) => {
    const { type = "base", system }: { type?: string; system?: object } = document.toObject();
    return type === "base" || type.includes(".") ? [] : { _id: document.id, system };
  });
  for (let start = 0; start < updates.length; start += BATCH)
    await updateMany(Class, updates.slice(start, start + BATCH), { ...where, recursive: false });
}

async function saveActors(actors: readonly Actor.Implementation[], where: object = {}): Promise<void> {
  await save(Actor.implementation, actors, where);
  for (const actor of actors) await save(Item.implementation, actor.items.contents, { ...where, parent: actor });
}

/** A token stores only what differs from its actor, and must go on inheriting the rest. */
async function saveTokens({ tokens }: Scene.Implementation): Promise<void> {
  for (const token of tokens.contents.filter(({ actorLink }) => !actorLink)) {
    const { delta }: { delta?: unknown } = token.toObject();
    const { actor } = token;
    if (!actor || !isRecord(delta)) continue;
    const migrated = migrateSource("Actor", { type: actor.type, system: foundry.utils.deepClone(delta.system ?? {}) });
    const system = difference(delta.system ?? {}, migrated.system);
    if (system) await update(token, { delta: { system } });
    const own = actor.items.filter(({ id }) => listIn(delta, "items").some(({ _id }) => _id === id));
    await save(Item.implementation, own, { parent: actor });
  }
}

async function savePacks(): Promise<void> {
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "world")) {
    const { documentName, locked, collection } = pack;
    if (!isOneOf(["Actor", "Item", "Scene"], documentName)) continue;
    if (locked) await pack.configure({ locked: false });
    try {
      const documents: unknown[] = await pack.getDocuments();
      await saveActors(
        documents.filter((one) => one instanceof Actor),
        { pack: collection },
      );
      await save(
        Item.implementation,
        documents.filter((one) => one instanceof Item),
        { pack: collection },
      );
      for (const scene of documents.filter((one) => one instanceof Scene)) await saveTokens(scene);
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }
}

/** Documents are migrated as they load. This saves the result: in the world, on tokens, and in the world's compendiums. */
export async function saveMigrated(): Promise<void> {
  await saveActors(game.actors.contents);
  await save(Item.implementation, game.items.contents);
  for (const scene of game.scenes.contents) await saveTokens(scene);
  await save(ChatMessage.implementation, game.messages.contents);
  await savePacks();
}
