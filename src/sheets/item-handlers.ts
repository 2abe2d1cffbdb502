import { type AnyItem, isPhysical } from "../data/lookup.js";
import { changeQuantity, postItem, renameItem } from "../features/inventory/index.js";
import { cleanFormula } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { saveField } from "../state/change.js";
import { Queue } from "../state/queue.js";
import type { Handlers, Savers } from "../ui/handlers.js";
import { SHARED_HANDLERS } from "./shared-handlers.js";

const listEdits = new Queue();

/** Foundry replaces a list whole, such as perks or traits, so each edit waits to read what the last one wrote. */
const editList = (item: AnyItem, path: string, edit: (list: unknown[]) => unknown[]): Promise<unknown> =>
  listEdits.add(() => {
    const list: unknown = foundry.utils.getProperty(item.system.toObject(), path);
    return saveField(item, path, edit(Array.isArray(list) ? list : []));
  });

export const ITEM_HANDLERS = {
  ...SHARED_HANDLERS,
  postItem: (item, _key, click) => postItem(item, click),
  addEntry: (item, path) => editList(item, path, (list) => [...list, {}]),
  removeEntry(item, key) {
    const [path = "", index] = key.split(".");
    return editList(item, path, (list) => list.toSpliced(Number(index), 1));
  },
} satisfies Handlers<AnyItem>;

export const ITEM_SAVERS = {
  own: (item, value, path) => saveField(item, path, value),
  rename: (item, name) => renameItem(item, String(name)),
  quantity: (item, value, _key, by) => changeQuantity(item, Number(value), by),
  entry(item, value, key) {
    const [path = "", index, property = ""] = key.split(".");
    if (property === "dice")
      String(value)
        .split(",")
        .filter((formula) => formula.trim())
        .forEach(cleanFormula);
    return editList(item, path, (list) =>
      list.map((entry, at) => (at === Number(index) ? { ...Object(entry), [property]: value } : entry)),
    );
  },
  formulas(item, value, path) {
    const formulas = String(value)
      .split(",")
      .map((formula) => formula.trim() && cleanFormula(formula));
    return saveField(item, path, formulas.join(", "));
  },
  trait: (item, on, trait) =>
    editList(item, "traits", (traits) => traits.filter((one) => one !== trait).concat(on ? [trait] : [])),
} satisfies Savers<AnyItem>;

export function packInto(kit: AnyItem, item: unknown): Promise<unknown> {
  if (!isPhysical(item)) throw new Refusal("notKitGear");
  const { quantity, readied } = item.system;
  return editList(kit, "contents", (list) => [...list, { uuid: item.uuid, name: item.name, quantity, readied }]);
}
