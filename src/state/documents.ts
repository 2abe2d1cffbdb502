import type { AnyActor, AnyItem } from "../data/lookup.js";

interface Updatable {
  update(changes: object, options?: object): Promise<unknown>;
}

interface DocumentClass {
  createDocuments(data: unknown, options: unknown): Promise<unknown>;
}

interface Holder {
  updateEmbeddedDocuments(name: "Item", updates: object[] | undefined): Promise<unknown>;
}

/** For changes by dotted path or with removals, which Foundry takes and its types do not describe. */
export const write = (document: Updatable, changes: object, options: object = {}): Promise<unknown> =>
  document.update(changes, options);

/** Creates documents from plain data. Any that fail validation are missing from the result. */
export async function create<Made>(Class: DocumentClass, data: object[], options: object = {}): Promise<Made[]> {
  return data.length > 0 ? ((await Class.createDocuments(data, options)) as Made[]) : [];
}

export const addItems = (parent: AnyActor, data: object[], options: object = {}): Promise<AnyItem[]> =>
  create(Item.implementation, data, { ...options, parent });

export async function updateItems(actor: AnyActor, updates: object[]): Promise<void> {
  const holder: Holder = actor;
  if (updates.length > 0) await holder.updateEmbeddedDocuments("Item", updates);
}

export async function removeItems(actor: AnyActor, ids: (string | null)[]): Promise<void> {
  const existing = ids.filter((id): id is string => id !== null && actor.items.has(id));
  if (existing.length > 0) await actor.deleteEmbeddedDocuments("Item", existing);
}

export const addEffect = (parent: AnyActor | AnyItem, data: object): Promise<unknown> =>
  create(ActiveEffect.implementation, [data], { parent });

/** An item's data for a copy of it, with some of its `system` changed. */
export function copyOf(item: Item.Implementation, system: object = {}): object {
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = item.toObject();
  return foundry.utils.mergeObject(data, { system });
}

const queues = new Map<string, Promise<unknown>>();

/** Runs tasks with the same key one after another, so that each reads what the last one wrote. Never nest one key. */
export function inTurn<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(key) ?? Promise.resolve()).then(task);
  const tail: Promise<unknown> = result.catch(() => {}).then(() => queues.get(key) === tail && queues.delete(key));
  queues.set(key, tail);
  return result;
}
