import DOMPurify from "dompurify";
import { ValidationError } from "../../common/fields.js";
import {
  applyChanges,
  asData,
  asText,
  type Data,
  expandObject,
  getProperty,
  isData,
  randomID,
  setProperty,
} from "../../common/objects.js";
import { type DocumentName, OWNER, WORLD_PACK, type Write } from "../../common/protocol.js";
import { Hooks } from "../hooks.js";
import { isV14, send, welcome } from "../socket.js";
import { notifications } from "../ui/notifications.js";
import type { Document } from "./document.js";
import { configOf, topOf, worldOf } from "./registry.js";

/** The value of v14's `_del`. */
export const DELETION = Symbol("_del");

const user = () => worldOf("User").get(welcome.userId) ?? {};

/** Puts either generation's way of removing a key into the one form that travels. */
function toWire(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (key.startsWith("==") || (isV14 && key.startsWith("-=")))
      throw new Error(`The key "${key}" is deprecated or unsupported.`);
    if (value === DELETION) return [`-=${key}`, null];
    return [key, isData(value) ? toWire(value) : value];
  });
  return Object.fromEntries(entries);
}

/** The cleaned value of each change. With `before`, only of those that differ from it. */
function cleanedChanges(changes: Data, cleaned: Data, before: Data | null): Data {
  const kept: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (!before || key.slice(2) in before) kept[key] = null;
    } else if (isData(value)) {
      const inner = cleanedChanges(value, asData(cleaned[key]), before && asData(before[key]));
      if (Object.keys(inner).length > 0) kept[key] = inner;
    } else if (!before || JSON.stringify(before[key]) !== JSON.stringify(cleaned[key])) {
      kept[key] = cleaned[key];
    }
  }
  return kept;
}

function sanitize(documentName: DocumentName, type: string, data: Data): Data {
  const declared = welcome.manifest.documentTypes[documentName]?.[type]?.htmlFields;
  const paths = (Array.isArray(declared) ? declared : []).map((path) => `system.${String(path)}`);
  for (const path of documentName === "ChatMessage" ? [...paths, "content", "flavor"] : paths) {
    const html = asText(getProperty(data, path));
    const allowed = {
      USE_PROFILES: { html: true },
      FORBID_TAGS: ["style"],
      ADD_TAGS: ["enriched-content"],
      ADD_ATTR: ["enricher"],
    };
    if (html.includes("<")) setProperty(data, path, DOMPurify.sanitize(html, allowed));
  }
  return data;
}

/** An invalid document is reported and left out. The write itself does not reject. */
async function eachValid<Entry>(entries: Entry[], prepare: (entry: Entry) => Promise<Data | null>): Promise<Data[]> {
  const prepared: (Data | null)[] = [];
  for (const entry of entries) {
    try {
      prepared.push(await prepare(entry));
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      notifications.error(`Validation failed: ${error.message}`);
    }
  }
  return prepared.filter((entry) => entry !== null);
}

async function submit(write: Omit<Write, "parentUuid">, parent: Document | null): Promise<Document[]> {
  if (write.entries.length === 0) return [];
  const pack = parent?.pack ?? (asText(write.options.pack) || undefined);
  if (pack && pack !== WORLD_PACK) throw new Error("The compendium is locked.");
  return (await send({ ...write, pack, parentUuid: parent?.uuid ?? null })) as Document[];
}

export async function createDocuments(
  documentName: DocumentName,
  parent: Document | null,
  data: Data[],
  options: Data,
): Promise<Document[]> {
  const Class = configOf(documentName).documentClass;
  const entries = await eachValid(data, async (entry) => {
    const given = expandObject(isData(entry) ? entry : asData(JSON.parse(JSON.stringify(entry))));
    const document = new Class(
      { ...given, _id: options.keepId ? (given._id ?? null) : null },
      { parent, pack: asText(options.pack) || null },
    );
    if ((await document._preCreate(given, options, user())) === false) return null;
    if (!Hooks.call(`preCreate${documentName}`, document, given, options, welcome.userId)) return null;
    const source = document.toObject();
    if (isData(source.ownership) && !parent) source.ownership[welcome.userId] = OWNER;
    return sanitize(documentName, document.type, { ...source, _id: source._id ?? randomID() });
  });
  return submit({ action: "create", documentName, entries, options }, parent);
}

export async function updateDocuments(
  documentName: DocumentName,
  parent: Document | null,
  updates: Data[],
  options: Data,
  known?: Document,
): Promise<Document[]> {
  const Class = configOf(documentName).documentClass;
  const entries = await eachValid(updates, async ({ _id, ...given }) => {
    const document =
      known ??
      (parent ? parent.child(documentName, asText(_id)) : topOf(documentName, asText(options.pack)).get(asText(_id)));
    if (!document || !_id) throw new Error(`${documentName} "${asText(_id)}" does not exist!`);

    const raw = expandObject(given);
    if ((await document._preUpdate(raw, options, user())) === false) return null;
    if (!Hooks.call(`preUpdate${documentName}`, document, raw, options, welcome.userId)) return null;
    const changes = toWire(raw);
    const cleaned = Class.cleanData(applyChanges(document.toObject(), changes));
    const diff =
      options.recursive === false
        ? changes
        : cleanedChanges(changes, cleaned, options.diff === false ? null : document._source);
    return Object.keys(diff).length > 0 ? sanitize(documentName, document.type, { ...diff, _id }) : null;
  });
  return submit({ action: "update", documentName, entries, options }, parent);
}

export function deleteDocuments(
  documentName: DocumentName,
  parent: Document | null,
  ids: string[],
  options: Data = {},
): Promise<Document[]> {
  const allowed = ids.filter((id) => {
    const document = parent ? parent.child(documentName, id) : worldOf(documentName).get(id);
    return !document || Hooks.call(`preDelete${documentName}`, document, options, welcome.userId);
  });
  return submit({ action: "delete", documentName, entries: allowed.map((_id) => ({ _id })), options }, parent);
}
