import { ArrayField, ObjectField, SetField } from "../../common/fields.js";
import { asData, asList, asText, type Data, getProperty, mergeObject, setProperty } from "../../common/objects.js";
import { type DocumentName, GM_ROLE, OWNER, ownershipLevel } from "../../common/protocol.js";
import type { Collection } from "../collection.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../socket.js";
import { Document, flag, LEVELS, name, object, reference, text } from "./document.js";
import { configOf } from "./registry.js";

export interface Status {
  id: string;
  name: string;
  img: string;
  _id?: string;
}
export const statuses: { configured: Status[] } = { configured: [] };

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

export const ownedFields = () => ({
  name: name(),
  img: text(),
  folder: reference(),
  ownership: object({ default: 0 }),
});

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override fields() {
    return {
      ...super.fields(),
      name: name(),
      img: text(),
      type: text("base"),
      system: object(),
      origin: reference(),
      duration: object(),
      description: text(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new SetField(text()),
      ...(!isV14 && { changes: new ArrayField(new ObjectField()) }),
    };
  }

  /** v14 converts changes in the v13 shape. v13 cannot read v14's. */
  static override cleanData(data: Data): Data {
    if (!isV14) return super.cleanData(data);
    const { changes, ...rest } = data;
    const converted = asList(changes).map(({ mode, ...change }) => ({ ...change, type: MODES[Number(mode ?? 2)] }));
    return super.cleanData({
      ...rest,
      system: { changes: [], ...asData(rest.system), ...(changes ? { changes: converted } : {}) },
    });
  }

  get target(): Document | null {
    return this.parent instanceof Item ? (this.transfer ? this.parent.actor : null) : this.parent;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get operations(): { key: string; type: string; value: number }[] {
    return asList(getProperty(this, isV14 ? "system.changes" : "changes")).map(({ key, type, mode, value }) => ({
      key: asText(key),
      type: isV14 ? asText(type) : (MODES[Number(mode ?? 2)] ?? ""),
      value: Number(value),
    }));
  }
}

if (isV14) {
  Object.defineProperty(ActiveEffect.prototype, "changes", {
    get() {
      throw new Error("ActiveEffect#changes is deprecated on v14.");
    },
  });
}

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
    const source = super.cleanData(data);
    mergeObject(
      asData(source.prototypeToken),
      { name: source.name, actorLink: false, disposition: -1 },
      { overwrite: false },
    );
    return source;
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
    const order = Object.keys(OPERATIONS);
    // v14 sends `token.` changes to the actor's tokens, and the sandbox's tokens have nothing for them to change.
    const changes = effects
      .flatMap(({ operations }) => operations)
      .filter(({ key }) => !(isV14 && key.startsWith("token.")));
    for (const { key, type, value } of changes.sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type))) {
      const result = OPERATIONS[type]?.(Number(getProperty(this, key) ?? 0), value);
      if (Number.isFinite(result)) setProperty(this, key, result);
    }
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
    return configOf("ActiveEffect").documentClass.create(data, { parent: this, keepId: true });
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
