import { asList, asText, type Data } from "../../common/objects.js";
import { COLLECTIONS, type DocumentName, type Landed } from "../../common/protocol.js";
import { Hooks } from "../hooks.js";
import type { Document } from "./document.js";
import { configOf, descend, topOf } from "./registry.js";
import { allTokens } from "./scene.js";

export function addToWorld(documentName: DocumentName, source: Data, pack: string | null = null): Document {
  const document = new (configOf(documentName).documentClass)(source, { pack });
  topOf(documentName, pack).set(asText(source._id), document);
  return document;
}

/** The outermost document whose prepared data depends on this one. */
function preparedRoot(document: Document): Document {
  const independent = document.documentName === "Actor" || document.documentName === "Token";
  return independent || !document.parent ? document : preparedRoot(document.parent);
}

function apply({ action, documentName, pack, sources }: Landed, parent: Document | null): Document[] {
  const ids = sources.map(({ _id }) => asText(_id));
  const lookUp = () =>
    ids.flatMap((id) => (parent ? parent.child(documentName, id) : topOf(documentName, pack).get(id)) ?? []);
  const existing = lookUp();
  if (action === "update") {
    for (const [index, document] of existing.entries()) document.adopt(sources[index] ?? {});
    for (const root of new Set(existing.map(preparedRoot))) root.reset();
    return existing;
  }
  if (parent) {
    const kept = asList(parent._source[COLLECTIONS[documentName]]).filter(({ _id }) => !ids.includes(asText(_id)));
    const added = action === "create" ? sources.map((one) => configOf(documentName).documentClass.cleanData(one)) : [];
    parent._source[COLLECTIONS[documentName]] = [...kept, ...added];
    preparedRoot(parent).reset();
  } else if (action === "create") {
    for (const source of sources) addToWorld(documentName, source, pack);
  } else {
    for (const id of ids) topOf(documentName, pack).delete(id);
  }
  return action === "create" ? lookUp() : existing;
}

/** Brings this client's documents in line with a write that has landed, then tells hooks and open sheets. */
export function land(write: Landed): Document[] {
  const { action, documentName, parentUuid, entries, options, userId, token } = write;
  const parent = parentUuid ? descend(null, parentUuid) : null;
  const holder = token && descend(null, token.uuid);
  if (holder) holder._source.delta = token.delta;
  const documents = apply(write, parent);

  const touched = new Set(documents.map(preparedRoot));
  for (const root of touched) {
    if (root.documentName !== "Actor" || root.parent || root.pack) continue;
    for (const dependent of allTokens()) if (dependent.actorId === root.id) dependent.refreshActor();
  }
  for (const [index, document] of documents.entries()) {
    const changes = action === "update" ? [entries[index]] : [];
    Hooks.callAll(`${action}${documentName}`, document, ...changes, options, userId);
    if (action === "delete") for (const app of Object.values(document.apps)) void app.close();
    else if (options.render !== false) document.render();
  }
  if (options.render !== false) for (let at = parent; at; at = at.parent) at.render();
  Hooks.callAll("sandboxLanded", write, documents);
  return documents;
}
