import { asData, type Data, getProperty, mergeObject } from "../../common/objects.js";
import { type DocumentName, GM_ROLE, OWNER, ownershipLevel } from "../../common/protocol.js";
import type { Collection } from "../collection.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../socket.js";
import { Document, LEVELS, name, object, reference, text } from "./document.js";
import { type ActiveEffect, applyEffects } from "./effect.js";
import { configOf } from "./registry.js";

export interface Status {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: { actorTypes: string[] };
}
export const statuses: { configured: Status[] } = { configured: [] };

export const ownedFields = () => ({
  name: name(),
  img: text(),
  folder: reference(),
  ownership: object({ default: 0 }),
});

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static override embedded: DocumentName[] = ["ActiveEffect"];
  declare effects: Collection<ActiveEffect>;

  static override fields() {
    return { ...super.fields(), ...ownedFields(), type: name(), system: object() };
  }

  static override cleanData(data: Data): Data {
    return super.cleanData({ ...data, img: data.img ?? this.implementationArtwork(data) });
  }

  private static implementationArtwork(data: Data): string {
    return (this.implementation as typeof Item).getDefaultArtwork(data).img;
  }

  static DEFAULT_ICON = "";

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  getRollData(): object {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static override embedded: DocumentName[] = ["Item", "ActiveEffect"];
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;

  static override fields() {
    return { ...super.fields(), ...ownedFields(), type: name(), system: object(), prototypeToken: object() };
  }

  static override cleanData(data: Data): Data {
    const { img, texture } = (this.implementation as typeof Actor).getDefaultArtwork(data);
    const source = super.cleanData({ ...data, img: data.img ?? img });
    const token = {
      name: source.name,
      texture,
      actorLink: false,
      disposition: -1,
      lockRotation: false,
      appendNumber: false,
    };
    mergeObject(asData(source.prototypeToken), token, { overwrite: false });
    return source;
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: "", texture: { src: "" } };
  }

  /** A new portrait reaches the token only while that has the default art. */
  override async _preUpdate(changes: Data, options: Data, user: object): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { src } = (this.constructor as typeof Actor).getDefaultArtwork(this._source).texture;
    if (changes.img && !this.isToken && getProperty(this.prototypeToken, "texture.src") === src)
      mergeObject(changes, { prototypeToken: { texture: { src: changes.img } } }, { overwrite: false });
  }

  get token(): Document | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  override levelOf(user: Document): number {
    if (user._source.role === GM_ROLE) return OWNER;
    return this.pack ? LEVELS.OBSERVER : ownershipLevel(this._source, user.id ?? "");
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  override prepareBaseData(): void {
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    // v14 reads the roll data before it applies effects, when nothing is derived yet.
    if (isV14) this.getRollData();
    const effects = this.appliedEffects;
    this.statuses = new Set(effects.flatMap((effect) => [...effect.statuses]));
    applyEffects(this, effects);
  }

  async getTokenDocument(data: Data = {}): Promise<Document> {
    const { name, actorLink, disposition, texture, lockRotation, sight } = this.prototypeToken;
    return new (configOf("Token").documentClass)({
      name,
      actorLink,
      disposition,
      texture,
      lockRotation,
      sight,
      actorId: this.id,
      ...data,
    });
  }

  getRollData(): object {
    return this.system;
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = statuses.configured.find((one) => one.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}".`);
    const existing = this.effects.find((effect) => (status._id ? effect.id === status._id : effect.statuses.has(id)));
    if (existing && active) return true;
    if (existing) return existing.delete().then(() => false);
    if (active === false) return undefined;
    const data = {
      _id: status._id,
      name: i18n.localize(status.name),
      img: status.img,
      statuses: [id],
      flags: { core: { overlay } },
    };
    // Foundry first builds the effect with no parent.
    const { documentClass: Effect } = configOf("ActiveEffect");
    return Effect.create(new Effect(data, {}).toObject(), { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const next = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = isBar ? Number(getProperty(this.system, `${attribute}.max`)) : Infinity;
    const updates = { [path]: Math.min(Math.max(next, 0), max) };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }
}
