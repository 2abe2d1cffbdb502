/** The build and the hold of a starship. */

import { actorAt, idOf, itemsOf, mountedGuns, type Starship, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText } from "../../foundry/text/labels.js";
import { cargoTons, exact, fitsHull, HULL_MULTIPLIERS, type HullClass } from "../../rules/craft.js";
import { factsOf, priceText } from "../../ui/item-facts.js";
import { budget } from "../../ui/sections.js";
import { iconButton, present, statusChips } from "../../ui/widgets.js";
import { addButtons, creditsStat, itemRow, itemTools, live, quantityField, rulesButton } from "./common.js";
import { schemaFields } from "./schema-fields.js";
import type { SheetRow, SheetSection, SheetStat } from "./types.js";

const tons = (count: number): string => t("Sheet.tons", { count: formatNumber(count) });

function limit(label: string, used: { value: number; max: number }): SheetStat {
  const stat = budget(label, used);
  return stat.over
    ? { ...stat, after: factsText(stat.after, t("Sheet.over", { count: formatNumber(exact(used.value - used.max)) })) }
    : stat;
}

/** "mass# 0.5 ×3, up to 2", for each figure that the hull multiplies. */
function multipliersOf({ system }: Item.OfType<"fitting">, hullClass: HullClass): string[] {
  const { cost, size } = HULL_MULTIPLIERS[hullClass];
  const marked = [
    ["cost", system.scalesCost, cost],
    ["power", system.scalesPower, size],
    ["mass", system.scalesMass, size],
  ] as const;
  return marked.flatMap(([key, scales, times]) => {
    const product = exact(system[key] * times);
    const text = t(`Sheet.scaled.${key}`, { value: formatNumber(system[key]), times });
    return scales ? [Number.isInteger(product) ? text : t("Sheet.roundedUp", { text, value: Math.ceil(product) })] : [];
  });
}

function partRow(part: WeaponItem | Item.OfType<"fitting">, hullClass: HullClass): SheetRow {
  const { power, mass, cost } = part.system.totalsOn(hullClass);
  const minClass = part.type === "weapon" ? part.system.mount.minClass : part.system.minClass;
  const hold =
    part.type === "fitting" &&
    part.system.gives.holdPercent > 0 &&
    tons((cargoTons(mass, hullClass) * part.system.gives.holdPercent) / 100);
  const working =
    part.type === "weapon"
      ? [t("Sheet.hardpointsUsed", { count: part.system.mount.hardpoints })]
      : [...multipliersOf(part, hullClass), factsOf(part)];
  return {
    ...itemRow(part),
    img: null,
    sub: factsText(...working, hold),
    chips: present(
      !fitsHull(minClass, hullClass) && {
        label: t("Sheet.needsClass", { name: choiceName("hullClass", minClass) }),
        tone: "bad",
      },
    ),
    fields: [quantityField(part, part.system.quantity)],
    cells: [power, mass, cost].map(formatNumber),
    buttons: [
      live(iconButton("give", t("Sheet.give", { name: part.name }), "right-left", idOf(part))),
      ...itemTools(part).slice(1),
    ],
  };
}

export function buildSections(ship: Starship, editing: boolean): SheetSection[] {
  const { build, hold, hullClass } = ship.system;
  const parts = [...mountedGuns(ship), ...itemsOf(ship, "fitting")];
  return [
    {
      stats: [
        limit(t("Sheet.power"), build.power),
        limit(t("Sheet.mass"), build.mass),
        limit(t("Sheet.hardpoints"), build.hardpoints),
        limit(t("Sheet.holdTons"), hold),
      ],
      fields: editing ? schemaFields(ship, "hullName", "hullClass", "power", "mass", "hardpoints") : [],
    },
    {
      title: t("Sheet.fittings"),
      aside: t("Sheet.totalCost", { price: priceText(build.cost) }),
      tools: [...addButtons("fitting"), rulesButton("ship-building")],
      columns: [t("Sheet.power"), t("Sheet.mass"), t("Sheet.credits")],
      rows: parts.map((part) => partRow(part, hullClass)),
      empty: t("Sheet.dropFittings"),
    },
  ];
}

export function cargoSection(ship: Starship): SheetSection {
  const { hold, lots, gearTons } = ship.system;
  const rows = lots.map(([key, lot]): SheetRow => {
    const amount = {
      change: "own" as const,
      key: `cargo.${key}.amount`,
      label: t("Sheet.quantityOf", { name: lot.name }),
      type: "amount" as const,
      fractions: true,
      min: 0,
      value: lot.amount,
    };
    const craft = actorAt(lot.uuid);
    const name = craft ? nameOf(craft) : lot.name;
    const row = {
      name,
      buttons: [iconButton("unload", t("Sheet.unload", { name }), craft ? "right-from-bracket" : "trash", key)],
    };
    const aside = tons(ship.system.tonsOf(lot));
    if (!lot.uuid && !lot.frame) return { ...row, aside, sub: choiceName("unit", lot.unit), fields: [amount] };
    const carried = {
      ...row,
      ...(craft && { open: { action: "openActor" as const, key: lot.uuid }, chips: statusChips(craft) }),
    };
    return lot.frame
      ? { ...carried, aside, sub: choiceName("frame", lot.frame) }
      : { ...carried, sub: t("Sheet.inBay") };
  });
  const free = { label: t("Sheet.free"), value: tons(exact(hold.max - hold.value)), over: hold.value > hold.max };
  return {
    title: t("Sheet.cargo"),
    tools: [{ action: "addCargo", icon: "plus", style: "quiet", label: t("Sheet.addCargo") }],
    stats: [limit(t("Sheet.holdTons"), hold), free, creditsStat(ship)],
    rows: present(...rows, gearTons > 0 && { name: t("Sheet.gearInHold"), aside: tons(gearTons) }),
    empty: t("Sheet.dropCargo"),
  };
}
