/** The rows of items, which several sheets share. */
import { type AnyActor, type AnyItem, idOf, isPerson, itemsOf, type PhysicalItem } from "../../data/lookup.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { factsOf } from "../../ui/item-facts.js";
import { iconButton, present } from "../../ui/widgets.js";
import type { SheetButton, SheetField, SheetRow } from "./types.js";

export const live = (button: SheetButton): SheetButton => ({ ...button, live: true });

const LONG_LIST = 8;

/** Whether these lists together are long enough for a search box. */
export const isLong = (...lists: (readonly unknown[])[]): boolean => lists.flat().length > LONG_LIST;

export function itemRow(item: AnyItem): SheetRow {
  const key = idOf(item);
  return { name: item.name, itemId: key, open: { action: "openItem", key }, img: item.img, sub: factsOf(item) };
}

export const itemTools = ({ id, name }: AnyItem): SheetButton[] => [
  live(iconButton("postItem", t("Sheet.post", { name }), "comment", id ?? "")),
  iconButton("deleteItem", t("Sheet.deleteNamed", { name }), "trash", id ?? ""),
];

export const withTools = (item: AnyItem, row = itemRow(item)): SheetRow => ({
  ...row,
  buttons: [...(row.buttons ?? []), ...itemTools(item)],
});

export const quantityField = ({ id, name }: AnyItem, value: number): SheetField => ({
  change: "quantity",
  key: id ?? "",
  label: t("Sheet.quantityOf", { name }),
  type: "amount",
  min: 0,
  value,
});

export function gearRow(item: PhysicalItem): SheetRow {
  const { name, system } = item;
  const key = idOf(item);
  const carried = isPerson(item.actor);
  return {
    ...itemRow(item),
    sub: factsText(
      item.type === "weapon" && item.system.damage,
      factsOf(item),
      carried && system.slots > 0 && t("Sheet.slots", { count: system.slots }),
    ),
    fields: [quantityField(item, system.quantity)],
    buttons: present<SheetButton>(
      isConsumable(item) && useButton(item),
      carried && {
        action: "ready",
        key,
        text: t(system.readied ? "Sheet.stow" : "Sheet.ready"),
        label: t(system.readied ? "Sheet.stowNamed" : "Sheet.readyNamed", { name }),
      },
      !carried &&
        item.type === "weapon" && {
          action: "mount",
          key,
          text: t(item.system.mount.stored ? "Sheet.mount" : "Sheet.stow"),
          label: t(item.system.mount.stored ? "Sheet.mountNamed" : "Sheet.stowNamed", { name }),
        },
      live(iconButton("give", t("Sheet.give", { name }), "right-left", key)),
      ...itemTools(item),
    ),
  };
}

export const useButton = ({ id, name }: AnyItem): SheetButton => ({
  action: "useItem",
  key: id ?? "",
  style: "roll",
  text: t("Sheet.use"),
  label: t("Sheet.useNamed", { name }),
});

export const isConsumable = (item: AnyItem): boolean => item.type === "gear" && item.system.role === "consumable";

export const consumableRows = (actor: AnyActor): SheetRow[] =>
  itemsOf(actor, "gear")
    .filter((item) => isConsumable(item) && item.system.quantity > 0)
    .map((item) => ({ ...itemRow(item), aside: `×${formatNumber(item.system.quantity)}`, buttons: [useButton(item)] }));
