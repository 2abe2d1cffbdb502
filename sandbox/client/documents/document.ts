import {
  BooleanField,
  type DataField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../../common/fields.js";
import type { TypeDataModel } from "../../common/model.js";
import {
  applyChanges,
  asData,
  asList,
  asText,
  type Data,
  deepClone,
  expandObject,
  getProperty,
  randomID,
} from "../../common/objects.js";
import { COLLECTIONS, type DocumentName, GM_ROLE, OWNER, ownershipLevel } from "../../common/protocol.js";
import { Collection } from "../collection.js";
import { Hooks } from "../hooks.js";
import { welcome } from "../socket.js";
import { configOf, type Sheet, worldOf } from "./registry.js";

import { createDocuments, deleteDocuments, updateDocuments } from "./writes.js";

export const text = (initial = "") => new StringField({ required: true, initial });
export const name = () => new StringField({ required: true, blank: false });
export const reference = () => new StringField({ nullable: true, initial: null });
export const number = (initial: number | null = 0) => new NumberField({ initial });
export const flag = (initial = false) => new BooleanField({ initial });
export const object = (initial: Data = {}) => new ObjectField({ initial });

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER };

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  /** Its parent holds its source, and prepares it. */
  nested?: boolean;
}

const schemas = new Map<DocumentName, SchemaField>();

export class Document {
  static documentName: DocumentName;
  static embedded: DocumentName[] = [];

  declare readonly _source: Data;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Sheet>;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare flags: Data;
  declare system: TypeDataModel;
  declare private _sheet?: Sheet;

  /** Initialises and prepares before a subclass's own initialisers run, as Foundry does. */
  constructor(data: Data = {}, { parent = null, pack = null, nested = false }: Context = {}) {
    const source = nested ? data : new.target.cleanData(data);
    Object.defineProperties(this, {
      _source: { value: source },
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
      apps: { value: {} },
    });
    this.initialize();
    if (!nested) this.prepareData();
  }

  static fields(): Record<string, DataField> {
    return { _id: reference(), flags: object(), _stats: object(), sort: number() };
  }

  static get schema(): SchemaField {
    if (!schemas.has(this.documentName)) schemas.set(this.documentName, new SchemaField(this.fields()));
    return schemas.get(this.documentName) as SchemaField;
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(data: Data): Data {
    const own = this.migrateData(expandObject(data));
    const nested: Data = {};
    for (const child of this.embedded) {
      const entries: unknown[] = Array.isArray(own[COLLECTIONS[child]]) ? (own[COLLECTIONS[child]] as unknown[]) : [];
      nested[COLLECTIONS[child]] = entries.map((entry) => {
        const cleaned = configOf(child).documentClass.cleanData(
          entry instanceof Document ? entry.toObject() : asData(entry),
        );
        return { ...cleaned, _id: cleaned._id ?? randomID() };
      });
      delete own[COLLECTIONS[child]];
    }
    const source = { ...asData(this.schema.clean(own, this.documentName)), ...nested };
    const subtypes = welcome.manifest.documentTypes[this.documentName];
    if (!subtypes || (source.type === "base" && this.documentName === "ChatMessage")) return source;
    const model = configOf(this.documentName).dataModels[asText(source.type)];
    if (!model || !subtypes[asText(source.type)])
      throw new Error(`"${asText(source.type)}" is not a ${this.documentName} type.`);
    return { ...source, system: model.cleanData(asData(source.system)) };
  }

  static async create(data: Data | Data[], options: Data = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], { parent, ...options }: Data = {}): Promise<Document[]> {
    return createDocuments(this.documentName, parent instanceof Document ? parent : null, data, options);
  }

  static updateDocuments(updates: Data[], { parent, ...options }: Data = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, parent instanceof Document ? parent : null, updates, options);
  }

  static deleteDocuments(ids: string[]): Promise<Document[]> {
    return deleteDocuments(this.documentName, null, ids);
  }

  get #class(): typeof Document {
    return this.constructor as typeof Document;
  }

  get documentName(): DocumentName {
    return this.#class.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string | null {
    if (!this.id) return null;
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  protected initialize(): void {
    const { schema, embedded, documentName } = this.#class;
    Object.assign(this, schema.initialize(this._source));
    const Model = configOf(documentName).dataModels[this.type];
    if (Model) this.system = new Model(asData(this._source.system), { parent: this });
    for (const child of embedded) {
      const previous = this.children(child);
      const collection = new Collection<Document>();
      for (const source of asList(this._source[COLLECTIONS[child]])) {
        const known = previous?.get(asText(source._id));
        const kept = known?._source === source ? known : undefined;
        kept?.initialize();
        collection.set(
          asText(source._id),
          kept ?? new (configOf(child).documentClass)(source, { parent: this, nested: true }),
        );
      }
      Reflect.set(this, COLLECTIONS[child], collection);
    }
  }

  children(documentName: DocumentName): Collection<Document> | undefined {
    return Reflect.get(this, COLLECTIONS[documentName]) as Collection<Document> | undefined;
  }

  child(documentName: DocumentName, id: string): Document | undefined {
    return this.children(documentName)?.get(id);
  }

  /** Takes on new source data in place, so that embedded documents and open sheets stay the same objects. */
  adopt(data: Data): void {
    const source = this.#class.cleanData(data);
    for (const child of this.#class.embedded) {
      source[COLLECTIONS[child]] = asList(source[COLLECTIONS[child]]).map((entry) => {
        const known = this.child(child, asText(entry._id));
        known?.adopt(entry);
        return known?._source ?? entry;
      });
    }
    Object.assign(this._source, source);
  }

  reset(): void {
    this.initialize();
    this.prepareData();
  }

  /** An error is logged, and leaves the document half prepared. */
  prepareData(): void {
    try {
      this.prepareInOrder();
    } catch (error) {
      console.error(error);
      Hooks.callAll("error", "prepareData", error, {});
    }
  }

  private prepareInOrder(): void {
    const system = configOf(this.documentName).dataModels[this.type] && this.system;
    system?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    system?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of this.#class.embedded) this.children(child)?.forEach((document) => document.prepareData());
  }

  async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    if (configOf(this.documentName).dataModels[this.type]) return this.system._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: object): Promise<boolean | void> {
    if (configOf(this.documentName).dataModels[this.type]) return this.system._preUpdate(changes, options, user);
  }

  updateSource(changes: Data): void {
    this.adopt(applyChanges(this.toObject(), expandObject(changes)));
    this.reset();
  }

  /** With `save`, it is what Duplicate does. */
  clone(changes: Data = {}, { save = false } = {}): Document | Promise<unknown> {
    const data = applyChanges({ ...this.toObject(), _id: null }, expandObject(changes));
    const Class = this.#class.implementation;
    return save
      ? Class.create(data, { parent: this.parent, pack: this.pack })
      : new Class(data, { parent: this.parent });
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    return (
      await updateDocuments(
        this.documentName,
        this.parent,
        [{ ...changes, _id: this.id }],
        { ...options, pack: this.pack },
        this,
      )
    )[0];
  }

  async delete(): Promise<Document | undefined> {
    return (await deleteDocuments(this.documentName, this.parent, [this.id ?? ""], { pack: this.pack }))[0];
  }

  createEmbeddedDocuments(documentName: DocumentName, data: Data[], options: Data = {}): Promise<Document[]> {
    return createDocuments(documentName, this, data, options);
  }

  updateEmbeddedDocuments(documentName: DocumentName, updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(documentName, this, updates, options);
  }

  deleteEmbeddedDocuments(documentName: DocumentName, ids: string[], options: Data = {}): Promise<Document[]> {
    return deleteDocuments(documentName, this, ids, options);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${scope}.${key}`);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  levelOf(user: Document): number {
    if (user._source.role === GM_ROLE) return OWNER;
    if (this.pack) return LEVELS.OBSERVER;
    if ("author" in this._source && this._source.author === user.id) return OWNER;
    return this.parent?.levelOf(user) ?? ownershipLevel(this._source, user.id ?? "");
  }

  testUserPermission(user: Document, level: keyof typeof LEVELS | number): boolean {
    return this.levelOf(user) >= (typeof level === "number" ? level : LEVELS[level]);
  }

  get isOwner(): boolean {
    return this.levelOf(currentUser()) >= OWNER;
  }

  get limited(): boolean {
    return this.levelOf(currentUser()) === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.levelOf(currentUser()) >= LEVELS.LIMITED;
  }

  get hasPlayerOwner(): boolean {
    return worldOf("User").some((user) => user._source.role !== GM_ROLE && this.levelOf(user) >= OWNER);
  }

  get sheet(): Sheet | null {
    const { sheets } = configOf(this.documentName);
    const Class = sheets[this.type] ?? sheets.base;
    return Class ? (this._sheet ??= new Class({ document: this as never })) : null;
  }

  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }
}

export const currentUser = <User extends Document>(): User => worldOf<User>("User").get(welcome.userId) as User;
