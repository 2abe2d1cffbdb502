/** The only calls that write to Foundry. Its types describe neither dotted paths nor removals, so these take plain data. */

import type { AnyActor } from "../data/lookup.js";
import { OWN_WRITE, type Patch } from "../data/patch.js";
import { removal } from "../foundry/compat.js";
import { awaitsUpgrade } from "../foundry/migrations/index.js";
import { Refusal } from "../rules/refusal.js";

interface Updatable {
  update(changes: object, options?: object): Promise<unknown>;
}

export interface DocumentClass {
  createDocuments(data: unknown, options: unknown): Promise<unknown>;
  updateDocuments(updates: unknown, options: unknown): Promise<unknown>;
}

/** A write in the new format would be mixed with data in the old. */
function mustBeUpgraded(): void {
  if (awaitsUpgrade() && !game.user.isActiveGM) throw new Refusal("awaitsUpgrade");
}

/** Sends every value, changed or not, because another client may have changed it since this one last heard. */
export function update(document: Updatable, patch: Patch, options: object = {}): Promise<unknown> {
  mustBeUpgraded();
  const entries = Object.entries(patch).map(([path, value]) => (value === undefined ? removal(path) : [path, value]));
  return document.update(Object.fromEntries(entries), { diff: false, [OWN_WRITE]: true, ...options });
}

export const updateMany = (Class: DocumentClass, updates: object[], options: object): Promise<unknown> =>
  Class.updateDocuments(updates, { diff: false, [OWN_WRITE]: true, ...options });

export async function updateUnlessEmpty(document: Updatable, patch: Patch): Promise<boolean> {
  return Object.keys(patch).length > 0 && Boolean(await update(document, patch));
}

/** Creates documents from plain data. Any that fail validation are missing from the result. */
export async function create<Made>(Class: DocumentClass, data: object[], options: object = {}): Promise<Made[]> {
  mustBeUpgraded();
  return data.length > 0 ? ((await Class.createDocuments(data, options)) as Made[]) : [];
}

export const remove = (document: { delete(): Promise<unknown> }): Promise<unknown> => document.delete();

export const removeEmbedded = (actor: AnyActor, name: "Item" | "ActiveEffect", ids: string[]): Promise<unknown> =>
  actor.deleteEmbeddedDocuments(name, ids, { [OWN_WRITE]: true } as object);

/** Runs a write that another client may have beaten us to. The server refuses the loser, and that is no error. */
export async function unlessBeaten<Result>(write: Promise<Result>, beaten: () => boolean): Promise<Result | null> {
  try {
    return await write;
  } catch (error) {
    if (beaten()) return null;
    throw error;
  }
}
