import { type AnyItem, isPhysical } from "../data/lookup.js";
import { lazy } from "../foundry/lazy.js";
import { cleanFormula } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import type { Handlers, Savers } from "../ui/handlers.js";
import { SHARED_HANDLERS } from "./shared-handlers.js";

const { changeQuantity, renameItem } = lazy(() => import("../features/inventory/actions.js"));
const { postItem } = lazy(() => import("../features/inventory/use.js"));
const { saveField } = lazy(() => import("../state/change.js"));

/** A stored list, such as perks. Foundry replaces a list whole, so each change starts from a copy of it. */
function listAt(item: AnyItem, path: string): object[] {
  const list: unknown = foundry.utils.getProperty(item.system.toObject(), path);
  return Array.isArray(list) ? list : [];
}

export const ITEM_HANDLERS = {
  ...SHARED_HANDLERS,
  postItem: (item) => postItem(item),
  addEntry: (item, path) => saveField(item, path, [...listAt(item, path), {}]),
  removeEntry(item, key) {
    const [path = "", index] = key.split(".");
    return saveField(item, path, listAt(item, path).toSpliced(Number(index), 1));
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
    return saveField(
      item,
      path,
      listAt(item, path).map((entry, at) => (at === Number(index) ? { ...entry, [property]: value } : entry)),
    );
  },
  formulas(item, value, path) {
    const formulas = String(value)
      .split(",")
      .map((formula) => formula.trim() && cleanFormula(formula));
    return saveField(item, path, formulas.join(", "));
  },
  trait(item, on, trait) {
    const others = item.type === "weapon" ? item.system.toObject().traits.filter((one) => one !== trait) : [];
    return saveField(item, "traits", on ? [...others, trait] : others);
  },
} satisfies Savers<AnyItem>;

export function packInto(kit: AnyItem, item: unknown): Promise<unknown> {
  if (!isPhysical(item)) throw new Refusal("notKitGear");
  const { quantity, readied } = item.system;
  return saveField(kit, "contents", [
    ...listAt(kit, "contents"),
    { uuid: item.uuid, name: item.name, quantity, readied },
  ]);
}
