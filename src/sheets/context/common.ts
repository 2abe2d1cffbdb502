/** The boxes and sections that several sheets share. */

import { type AnyActor, type AnyItem, idOf, isPerson, type PhysicalItem } from "../../data/lookup.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { factsOf } from "../../ui/item-facts.js";
import { iconButton, present } from "../../ui/widgets.js";
import type { SheetAction, SheetButton, SheetField, SheetRow, SheetSection, SheetStat } from "./types.js";

export const live = (button: SheetButton): SheetButton => ({ ...button, live: true });

export const rulesButton = (page: string): SheetButton => live(iconButton("rules", t("Card.rules"), "book", page));

/** A spent resource has no name, so that saving the form never writes a stale value over it. */
export const spentField = (change: SheetAction, label: string, value: number): SheetField => ({
  change,
  label,
  type: "amount",
  value,
  text: formatNumber(value),
  hint: t("Sheet.amountHint"),
});

export function hpStat({ system: { hp } }: AnyActor, label = t("Sheet.hp")): SheetStat {
  return {
    label,
    input: spentField("hp", label, hp.value),
    after: `/ ${hp.max}`,
    meter: { value: hp.value, max: hp.max },
  };
}

/** It includes what foci and fittings add, as the header does. */
export const maxHpField = ({ system: { tallies, _source } }: AnyActor): SheetField => ({
  change: "maxHp",
  label: t("Sheet.maxHp"),
  type: "amount",
  min: 1,
  value: tallies.basis ?? _source.hp.max,
});

export const creditsStat = ({ system }: AnyActor): SheetStat => ({
  label: t("Sheet.credits"),
  input: spentField("credits", t("Sheet.credits"), system.credits),
});

export function itemRow(item: AnyItem): SheetRow {
  const key = idOf(item);
  return { name: item.name, itemId: key, open: { action: "openItem", key }, img: item.img, sub: factsOf(item) };
}

export const itemTools = ({ id, name }: AnyItem): SheetButton[] => [
  live(iconButton("postItem", t("Sheet.post", { name }), "comment", id ?? "")),
  iconButton("deleteItem", t("Sheet.deleteNamed", { name }), "trash", id ?? ""),
];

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
  const [key, carried] = [idOf(item), isPerson(item.actor)];
  return {
    ...itemRow(item),
    sub: factsText(
      item.type === "weapon" && item.system.damage,
      factsOf(item),
      carried && system.slots > 0 && t("Sheet.slots", { count: system.slots }),
    ),
    fields: [quantityField(item, system.quantity)],
    buttons: present<SheetButton>(
      item.type === "gear" &&
        item.system.role === "consumable" && {
          action: "useItem",
          key,
          style: "roll",
          text: t("Sheet.use"),
          label: t("Sheet.useNamed", { name }),
        },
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

export const addButtons = (...types: AnyItem["type"][]): SheetButton[] =>
  types.map((key) => ({
    action: "addItem",
    key,
    icon: "plus",
    style: "quiet",
    label: game.i18n.localize(`TYPES.Item.${key}`),
  }));

export const giveCredits = (): SheetButton =>
  live({ action: "give", icon: "right-left", style: "quiet", label: t("Sheet.giveCredits") });

export async function editorSection(document: AnyActor | AnyItem): Promise<SheetSection> {
  const [name, source] =
    document instanceof Actor ? ["notes", document.system.notes] : ["description", document.system.description];
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });
  // The raw text holds the secrets, so only an owner's page gets it.
  return {
    title: t(`Sheet.${name}`),
    editor: { name: `system.${name}`, source: document.isOwner ? source : "", html, uuid: document.uuid },
  };
}
