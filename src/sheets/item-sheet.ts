import { type AnyItem, isPhysical } from "../data/lookup.js";
import { setOwn } from "../features/editing/actions.js";
import { postItem } from "../features/inventory/actions.js";
import { attempt } from "../foundry/notify.js";
import { cleanFormula } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { actionsFrom, type Handlers, type Savers } from "../ui/handlers.js";
import { layoutOf } from "./frame.js";
import { playable } from "./playable.js";
import { SHARED_HANDLERS } from "./shared-handlers.js";
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** A stored list, such as perks. Foundry replaces a list whole, so each change starts from a copy of it. */
function listAt(item: AnyItem, path: string): object[] {
  const list: unknown = foundry.utils.getProperty(item.system.toObject(), path);
  return Array.isArray(list) ? list : [];
}

const HANDLERS: Handlers<AnyItem> = {
  ...SHARED_HANDLERS,
  postItem: (item) => postItem(item),
  addEntry: (item, path) => setOwn(item, path, [...listAt(item, path), {}]),
  removeEntry(item, key) {
    const [path = "", index] = key.split(".");
    return setOwn(item, path, listAt(item, path).toSpliced(Number(index), 1));
  },
};

const SAVERS: Savers<AnyItem> = {
  own: (item, value, path) => setOwn(item, path, value),
  entry(item, value, key) {
    const [path = "", index, property = ""] = key.split(".");
    if (property === "dice")
      String(value)
        .split(",")
        .filter((formula) => formula.trim())
        .forEach(cleanFormula);
    return setOwn(
      item,
      path,
      listAt(item, path).map((entry, at) => (at === Number(index) ? { ...entry, [property]: value } : entry)),
    );
  },
  formulas(item, value, path) {
    const formulas = String(value)
      .split(",")
      .map((formula) => formula.trim() && cleanFormula(formula));
    return setOwn(item, path, formulas.join(", "));
  },
  trait(item, on, trait) {
    const others = item.type === "weapon" ? item.system.toObject().traits.filter((one) => one !== trait) : [];
    return setOwn(item, "traits", on ? [...others, trait] : others);
  },
};

async function packInto(kit: AnyItem, event: DragEvent): Promise<unknown> {
  const { uuid }: { uuid?: string } = foundry.applications.ux.TextEditor.implementation.getDragEventData(
    event,
  ) as object;
  const item: unknown = await fromUuid(uuid ?? "");
  if (!isPhysical(item)) throw new Refusal("notKitGear");
  const { quantity, readied } = item.system;
  return setOwn(kit, "contents", [...listAt(kit, "contents"), { uuid, name: item.name, quantity, readied }]);
}

export class StarthrowItemSheet extends playable(ItemSheetV2, SAVERS) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["st-one-page"],
    position: { width: 540, height: "auto" },
    actions: actionsFrom((sheet: StarthrowItemSheet) => sheet.subject, HANDLERS),
  };

  static override PARTS = layoutOf("page", "notes").PARTS;

  /** An item that nobody has described yet is a new one, and opens ready to be filled in. */
  override editing = this.subject.system.description === "";

  protected override async _onRender(...options: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    // An item's sheet has no drag and drop of its own on v13.
    const page = this.subject.type === "kit" && this.isEditable && this.element.querySelector<HTMLElement>(".st-panel");
    if (!page) return;
    page.ondragover = (event) => event.preventDefault();
    page.ondrop = (event) => attempt(() => packInto(this.subject, event));
  }
}
