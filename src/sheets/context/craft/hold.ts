import type { Lot } from "../../../data/actors/starship.js";
import {
  actorAt,
  type Craft,
  mountedGuns,
  type PhysicalItem,
  physicalItems,
  type Starship,
} from "../../../data/lookup.js";
import { boundFor, destinationText } from "../../../features/craft/index.js";
import { isSamePlace, knownLocation } from "../../../foundry/charts.js";
import { knownFace, nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName, factsText, priceText } from "../../../foundry/text/labels.js";
import { exact } from "../../../rules/craft.js";
import { iconButton, present, statusChips } from "../../../ui/widgets.js";
import { gearRow, isLong } from "../rows.js";
import type { SheetButton, SheetField, SheetRow } from "../types.js";
import { tons } from "./build.js";

function lotRow(ship: Starship, key: string, lot: Lot): SheetRow {
  const craft = actorAt(lot.uuid);
  const name = craft ? nameOf(craft) : lot.name;
  const row: SheetRow = {
    name,
    icon: "boxes-stacked",
    aside: tons(ship.system.tonsOf(lot)),
    buttons: [iconButton("unload", t("Sheet.unload", { name }), craft ? "right-from-bracket" : "trash", key)],
  };
  if (!lot.uuid && !lot.frame) {
    const amount: SheetField = {
      change: "own",
      key: `cargo.${key}.amount`,
      label: t("Sheet.quantityOf", { name }),
      type: "amount",
      fractions: true,
      min: 0,
      value: lot.amount,
    };
    const bound = boundFor(ship, lot);
    const sub = factsText(
      choiceName("unit", lot.unit),
      lot.destination && t("Cargo.boundFor", { destination: destinationText(ship, lot) }),
      lot.paid > 0 && t("Cargo.paid", { price: priceText(lot.paid) }),
      lot.freight > 0 && t("Cargo.freight", { price: priceText(lot.freight) }),
    );
    const deal = lot.freight > 0 ? "deliver" : "sell";
    const isOnTheWay = deal === "deliver" && bound && !isSamePlace(bound, knownLocation(ship));
    const buttons = present<SheetButton>(
      !isOnTheWay && {
        action: `${deal}Lot`,
        key,
        text: t(`Cargo.${deal}`),
        label: t(`Cargo.${deal}Named`, { name }),
      },
      iconButton("editLot", t("Account.edit", { name }), "pen", key),
      ...(row.buttons ?? []),
    );
    return { ...row, sub, fields: [amount], buttons };
  }
  return {
    ...row,
    ...(craft && { open: { action: "openActor", key: lot.uuid }, face: knownFace(craft), chips: statusChips(craft) }),
    ...(lot.frame ? { sub: choiceName("frame", lot.frame) } : { sub: t("Sheet.inBay"), aside: "" }),
  };
}

/** Mounted guns are at their stations, and are listed here only so that they can be stowed. */
export function storesContext(craft: Craft) {
  const items: PhysicalItem[] = physicalItems(craft);
  const guns: PhysicalItem[] = mountedGuns(craft);
  return {
    isLong: isLong(items),
    gear: items.filter((item) => !guns.includes(item)).map(gearRow),
    mounted: guns.map(gearRow),
  };
}

export function holdContext(ship: Starship) {
  const { hold, lots, gearTons } = ship.system;
  return {
    ...storesContext(ship),
    free: tons(exact(hold.max - hold.value)),
    gearTons: gearTons > 0 && tons(gearTons),
    cargo: lots.map(([key, lot]) => lotRow(ship, key, lot)),
  };
}
