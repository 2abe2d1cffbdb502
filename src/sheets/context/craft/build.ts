import type { Budget } from "../../../data/actors/starship.js";
import { idOf, itemsOf, mountedGuns, type Starship, type WeaponItem } from "../../../data/lookup.js";
import { hullProblem } from "../../../features/inventory/index.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { factsText, priceText } from "../../../foundry/text/labels.js";
import { cargoTons, exact, HULL_MULTIPLIERS, type HullClass } from "../../../rules/craft.js";
import { factsOf } from "../../../ui/item-facts.js";
import { budget } from "../../../ui/sections.js";
import { iconButton, present } from "../../../ui/widgets.js";
import { isLong, itemRow, itemTools, live, quantityField } from "../rows.js";
import { fieldsOf } from "../schema-fields.js";
import type { SheetRow, SheetStat } from "../types.js";

export const tons = (count: number): string => t("Sheet.tons", { count: formatNumber(count) });

function limit(term: "power" | "mass" | "hardpoints", used: Budget): SheetStat {
  const stat = budget(t(`Sheet.${term}`), used, term);
  return stat.over
    ? { ...stat, after: factsText(stat.after, t("Sheet.over", { count: formatNumber(exact(used.value - used.max)) })) }
    : stat;
}

/** "Mass 0.5 ×3 for a cruiser, rounded up to 2", for each figure that the hull multiplies. */
function multipliersOf({ system }: Item.OfType<"fitting">, hullClass: HullClass): string[] {
  const { cost, size } = HULL_MULTIPLIERS[hullClass];
  const marked = [
    ["cost", system.scalesCost, cost],
    ["power", system.scalesPower, size],
    ["mass", system.scalesMass, size],
  ] as const;
  return marked.flatMap(([key, scales, times]) => {
    const product = exact(system[key] * times);
    const text = t(`Sheet.scaled.${key}`, {
      value: formatNumber(system[key]),
      times,
      hull: t(`Sheet.forHull.${hullClass}`),
    });
    if (!scales || product === 0) return [];
    return Number.isInteger(product) ? text : t("Sheet.roundedUp", { text, value: Math.ceil(product) });
  });
}

function partRow(part: WeaponItem | Item.OfType<"fitting">, ship: Starship): SheetRow {
  const { hullClass } = ship.system;
  const { power, mass, cost } = part.system.totalsOn(hullClass);
  const problem = hullProblem(part, ship);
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

    sub: factsText(...working, hold),
    chips: present(problem && { label: problem, tone: "bad" }),
    fields: [quantityField(part, part.system.quantity)],
    cells: [power, mass, cost].map(formatNumber),
    buttons: [
      live(iconButton("give", t("Sheet.give", { name: part.name }), "right-left", idOf(part))),
      ...itemTools(part).slice(1),
    ],
  };
}

export function buildContext(ship: Starship, editing: boolean) {
  const { build } = ship.system;
  const parts = [...mountedGuns(ship), ...itemsOf(ship, "fitting")];
  return {
    ...(editing && { field: fieldsOf(ship) }),
    budgets: [limit("power", build.power), limit("mass", build.mass), limit("hardpoints", build.hardpoints)],
    cost: priceText(build.cost),
    isLong: isLong(parts),
    headings: [t("Sheet.power"), t("Sheet.mass"), t("Sheet.credits")],
    fittings: parts.map((part) => partRow(part, ship)),
  };
}
