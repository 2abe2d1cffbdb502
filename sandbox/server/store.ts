import { applyChanges, asData, asList, asText, type Data } from "../common/objects.js";
import {
  COLLECTIONS,
  type DocumentName,
  type Landed,
  syntheticActor,
  type World,
  WORLD_PACK,
  type Write,
} from "../common/protocol.js";
import { checkPermission } from "./permissions.js";

/** A document on the way from the world down to the target of a write. */
export interface Link {
  documentName: DocumentName;
  source: Data;
}

function children(parent: Data, documentName: DocumentName): Data[] {
  const key = COLLECTIONS[documentName];
  return (parent[key] ??= []) as Data[];
}

function find(collection: Data[], documentName: string, id: unknown): Data {
  const found = collection.findLast(({ _id }) => _id === id);
  if (!found) throw new Error(`${documentName} "${asText(id)}" does not exist!`);
  return found;
}

/** The world as plain JSON. It runs no system code, and knows only who may write what. */
export class Store {
  constructor(readonly world: World) {}

  #top(documentName: keyof World): Data[] {
    return (this.world[documentName] ??= []);
  }

  #actorOf(token: Data): Data {
    const base = find(this.#top("Actor"), "Actor", token.actorId);
    return token.actorLink ? base : syntheticActor(base, asData(token.delta));
  }

  #collection(parent: Link | undefined, documentName: DocumentName, pack: string | undefined): Data[] {
    if (!parent) return this.#top(pack ? WORLD_PACK : documentName);
    return parent.documentName === "Token" ? [this.#actorOf(parent.source)] : children(parent.source, documentName);
  }

  #resolve(uuid: string | null, pack: string | undefined): Link[] {
    const chain: Link[] = [];
    for (const [, name, id] of uuid?.replace(`Compendium.${pack}.`, "").matchAll(/(\w+)\.(\w+)/g) ?? []) {
      const documentName = name as DocumentName;
      chain.push({ documentName, source: find(this.#collection(chain.at(-1), documentName, pack), documentName, id) });
    }
    return chain;
  }

  /** Carries out a write whole, or throws and changes nothing. */
  write(
    { action, documentName, parentUuid, pack, entries, options }: Write,
    userId: string,
  ): Pick<Landed, "sources" | "token"> {
    const user = find(this.#top("User"), "User", userId);
    const chain = this.#resolve(parentUuid, pack);
    const collection = this.#collection(chain.at(-1), documentName, pack);
    const sources = entries.map((entry) => (action === "create" ? entry : find(collection, documentName, entry._id)));
    for (const source of sources) {
      checkPermission(user, action, [...chain, { documentName, source }], this.#top("Actor"));
      if (action === "create" && collection.some(({ _id }) => _id === source._id)) {
        throw new Error(`The _id [${asText(source._id)}] already exists within the parent collection.`);
      }
    }
    sources.forEach((source, index) => {
      if (action === "create") collection.push(source);
      else if (action === "update")
        (options.recursive === false ? Object.assign : applyChanges)(source, entries[index] ?? {});
      else collection.splice(collection.indexOf(source), 1);
    });

    const [scene, token, , holder] = chain;
    if (!scene || token?.documentName !== "Token") return { sources };
    const delta = (token.source.delta = asData(token.source.delta));
    const reply = { uuid: `Scene.${asText(scene.source._id)}.Token.${asText(token.source._id)}`, delta };
    if (documentName === "Actor") {
      for (const { _id: _, ...changes } of entries) applyChanges(delta, changes);
      return { sources: [this.#actorOf(token.source)], token: reply };
    }
    // An item or effect that changes on a token's actor moves into the delta whole.
    const kept = holder
      ? [holder.source]
      : sources.map((one) => (action === "delete" ? { _id: one._id, _tombstone: true } : one));
    const key = COLLECTIONS[holder?.documentName ?? documentName];
    delta[key] = [...asList(delta[key]).filter(({ _id }) => !kept.some((one) => one._id === _id)), ...kept];
    return { sources, token: reply };
  }
}
