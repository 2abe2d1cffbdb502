import { type Data, expandObject } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import type { Actor, Item } from "../documents/actor.js";
import type { Document } from "../documents/document.js";
import { configOf, type SheetClass } from "../documents/registry.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { fromCompendium, fromUuid, packs } from "../packs.js";
import { dragData, draggable } from "../ui/dom.js";
import { notifications } from "../ui/notifications.js";
import { ApplicationV2, type RenderOptions } from "./application.js";
import type { FormDataExtended } from "./form-data.js";

export class DocumentSheetV2<Kind extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["sheet"],
    actions: { editImage: () => notifications.info("The sandbox has no file picker.") },
    form: {
      handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended) {
        return this.isEditable && this.document.update(this._processFormData(event, form, data));
      },
    },
  };

  get document(): Kind {
    return this.options.document as Kind;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return i18n.has(key) ? `${i18n.localize(key)}: ${name}` : name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !packs.get(this.document.pack ?? "")?.locked;
  }

  _processFormData(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Data {
    return expandObject(object);
  }

  override _canRender(): boolean {
    if (!this.document.visible) notifications.warn("You do not have permission to view this sheet.");
    return this.document.visible;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return { ...(await super._prepareContext(options)), document, source: document._source, editable, rootId };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content.querySelectorAll("input, select, textarea, button, prose-mirror")) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(): void {
    delete this.document.apps[this.id];
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      if (this.isEditable) draggable(row, () => this.actor.items.get(row.dataset.itemId ?? "")?.toDragData() ?? {});
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = this._canDragDrop() ? (event) => void this._onDrop(event) : null;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    event.preventDefault();
    const data = dragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "ActiveEffect"
      ? this.actor.createEmbeddedDocuments("ActiveEffect", [dropped.toObject()])
      : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  /** A foreign item is copied, and an own item is sorted in before the row that it lands on. */
  async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    if (item.parent !== this.actor)
      return (await this.actor.createEmbeddedDocuments("Item", [fromCompendium(item)]))[0];
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId ?? "");
    return target && target !== item ? item.update({ sort: target.sort - 1 }) : null;
  }
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: DocumentName },
    _scope: string,
    sheet: SheetClass,
    { types = ["base"] } = {},
  ): void {
    for (const type of types) configOf(documentName).sheets[type] = sheet;
  },
};
