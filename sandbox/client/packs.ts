import { upgradedScene } from "../common/scenes.js";
import { asList, asText, type Data } from "../common/objects.js";
import { type DocumentName, type Landed, type PackInfo, WORLD_PACK } from "../common/protocol.js";
import { Collection } from "./collection.js";
import { currentUser, type Document } from "./documents/document.js";
import { configOf, descend, packedActors } from "./documents/registry.js";
import type { User } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { isV14, welcome } from "./socket.js";

export class Compendium {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: PackInfo & { packageType: string; packageName: string };
  readonly index = new Collection<Data>();
  readonly locked: boolean = true;
  #sources: Promise<Data[]> | undefined;
  readonly #documents = new Map<string, Document>();

  constructor(info: PackInfo, index: Data[]) {
    this.metadata = { ...info, packageType: "system", packageName: welcome.manifest.id };
    this.collection = `${welcome.manifest.id}.${info.name}`;
    this.documentName = info.type;
    for (const { _id, name, type, img } of index) {
      const uuid = `Compendium.${this.collection}.${info.type}.${asText(_id)}`;
      this.index.set(asText(_id), { _id, name, type, img, uuid });
    }
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return currentUser<User>().isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  async getIndex(): Promise<Collection<Data>> {
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    this.#sources ??= fetch(`packs/${this.metadata.name}`).then((response) => response.json());
    const source = (await this.#sources).find(({ _id }) => _id === id);
    if (source?.scenes && isV14) source.scenes = asList(source.scenes).map(upgradedScene);
    if (source && !this.#documents.has(id)) {
      this.#documents.set(id, new (configOf(this.documentName).documentClass)(source, { pack: this.collection }));
    }
    return this.#documents.get(id) ?? null;
  }

  async getDocuments(): Promise<Document[]> {
    const documents = await Promise.all(this.index.map(({ _id }) => this.getDocument(asText(_id))));
    return documents.filter((document) => document !== null);
  }
}

/** The world's own compendium. It is unlocked, and its documents are live. */
class WorldCompendium extends Compendium {
  override readonly collection = WORLD_PACK;
  override readonly locked = false;

  constructor() {
    super({ name: "actors", label: "The world's own actors", type: "Actor", ownership: { PLAYER: "NONE" } }, []);
    Object.assign(this.metadata, { packageType: "world", packageName: "world" });
    Hooks.on("sandboxLanded", ({ pack }: Landed) => pack && this.#list());
    Hooks.once("setup", () => this.#list());
  }

  #list(): void {
    this.index.clear();
    for (const { _id, name, type, img, uuid } of packedActors)
      this.index.set(_id ?? "", { _id, name, type, img, uuid });
  }

  override async getDocument(id: string): Promise<Document | null> {
    return packedActors.get(id) ?? null;
  }
}

export const packs = new Collection<Compendium>();

export async function loadPacks(): Promise<void> {
  const indexes: Data[][] = await (await fetch("packs/")).json();
  for (const pack of welcome.manifest.packs.map((info, at) => new Compendium(info, indexes[at] ?? [])))
    packs.set(pack.collection, pack);
  packs.set(WORLD_PACK, new WorldCompendium());
}

const PACK_UUID = /^Compendium\.([\w-]+\.[\w-]+)\.\w+\.(\w+)(.*)$/;

export async function fromUuid(uuid: string): Promise<Document | null> {
  const [, pack, id = "", rest = ""] = PACK_UUID.exec(uuid) ?? [];
  if (!pack) return descend(null, uuid);
  const document = await packs.get(pack)?.getDocument(id);
  return document ? descend(document, rest) : null;
}

/** For a compendium uuid this gives a bare index entry, not a document. */
export function fromUuidSync(uuid: string): Document | Data | null {
  const [, pack, id = ""] = PACK_UUID.exec(uuid) ?? [];
  return pack ? (packs.get(pack)?.index.get(id) ?? null) : descend(null, uuid);
}

/** The data of a compendium document, ready to be created in the world. */
export function fromCompendium(document: Document, { keepId = false } = {}): Data {
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
  return keepId ? { ...data, _id } : data;
}
