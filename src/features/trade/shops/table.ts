/** The table of a shop's window. */

import type { AnyActor, Stack } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { factsText } from "../../../foundry/text/labels.js";
import { fittingTotals } from "../../../rules/craft.js";
import { askingPrice, sellingPrice } from "../../../rules/money.js";
import { factsOf } from "../../../ui/item-facts.js";
import type { ListRow } from "../../../ui/sections.js";
import { iconButton } from "../../../ui/widgets.js";
import { hullProblem, listPrice, worthOf } from "../../inventory/index.js";
import { type Shop, termsOf, tlOf, type Ware } from "./wares.js";

export const COLUMNS = ["name", "rating", "slots", "tl", "price"] as const;
export type Column = (typeof COLUMNS)[number];

export const KINDS = ["weapon", "armor", "gear", "gun", "fitting"] as const;
export const kindOf = (item: Stack): (typeof KINDS)[number] =>
  item.type === "weapon" && item.system.mount.only ? "gun" : item.type;

export interface Counter {
  buyer: AnyActor | null;
  shop: Shop;
  selling: boolean;
}

export function priceAt({ buyer, shop, selling }: Counter, item: Stack, quantity = 1): number {
  const { asks, pays } = termsOf(shop);
  return selling
    ? sellingPrice(worthOf(item, quantity, buyer), pays)
    : askingPrice(listPrice(item, buyer), quantity, asks);
}

/** What an item takes from a hull, once fitted. */ function needsOf(
  item: Stack,
  buyer: AnyActor | null,
): { power: number; mass: number; hardpoints: number } {
  const hull = buyer?.type === "starship" ? buyer.system.hullClass : "fighter";
  const one = item.type === "fitting" ? item.system.toObject() : item.type === "weapon" ? item.system.mount : {};
  const { power, mass } = fittingTotals({ ...one, quantity: 1 }, hull);
  return { power, mass, hardpoints: item.type === "weapon" ? item.system.mount.hardpoints : 0 };
}

function valuesOf(counter: Counter, item: Stack): Record<Column, string | number | null> {
  return {
    name: item.name,
    rating:
      item.type === "weapon"
        ? item.system.damage
        : item.type === "armor"
          ? t("Sheet.acValue", { ac: item.system.ac })
          : null,
    slots: item.type === "fitting" || kindOf(item) === "gun" ? null : item.system.encumbrance,
    tl: tlOf(item),
    price: priceAt(counter, item),
  };
}

function factsAt({ buyer }: Counter, { item, stock }: Ware): string {
  const needs = Object.entries(needsOf(item, buyer)).map(
    ([key, value]) => value > 0 && `${t(`Sheet.${key}`)} ${formatNumber(value)}`,
  );
  return factsText(
    hullProblem(item, buyer),
    stock < Infinity && `×${formatNumber(stock)}`,
    item.type !== "armor" && factsOf(item),
    ...needs,
  );
}

/** Whatever lacks the value comes last, in either direction. */
export function rowsOf(
  counter: Counter,
  wares: readonly Ware[],
  by: Column,
  descending: boolean,
): ListRow<"add" | "inspect">[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const order = (a: string | number | null, b: string | number | null) =>
    a === null || b === null
      ? Number(a === null) - Number(b === null)
      : compare(`${a}`, `${b}`) * (descending ? -1 : 1);
  return wares
    .map((ware) => ({ ware, values: valuesOf(counter, ware.item) }))
    .sort((a, b) => order(a.values[by], b.values[by]) || compare(a.ware.item.name, b.ware.item.name))
    .map(({ ware, values }) => {
      const {
        key,
        item: { name, img, visible },
      } = ware;
      return {
        name,
        img,
        ...(visible && { open: { action: "inspect", key } }),
        sub: factsAt(counter, ware),
        cells: COLUMNS.slice(1)
          .map((column) => values[column] ?? "")
          .map((value) => (typeof value === "number" ? formatNumber(value) : value)),
        buttons: [
          {
            ...iconButton("add", t(counter.selling ? "Cargo.sellNamed" : "Shop.add", { name }), "plus", key),
            style: "roll",
          },
        ],
      };
    });
}
