/** A craft may be taken past its limits. That is flagged on its sheet, and said when it happens. */

import { headcount } from "../../data/actors/crew.js";
import type { Budget } from "../../data/actors/starship.js";
import {
  actorAt,
  type AnyActor,
  type AnyItem,
  isCraft,
  itemsOf,
  mountedGuns,
  type Starship,
} from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { caution } from "../../foundry/notify.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { exact, fitsHull, HULL_CLASSES, type HullClass } from "../../rules/craft.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { type Draft, foreseen } from "../../state/draft.js";
import { present } from "../../ui/widgets.js";

/** Why a fitting or a gun does not suit a ship's class of hull, or blank. */
export function hullProblem(item: AnyItem, ship: AnyActor | null): string {
  if (ship?.type !== "starship" || (item.type !== "fitting" && item.type !== "weapon")) return "";
  const { minClass, maxClass } =
    item.type === "fitting" ? item.system : { ...item.system.mount, maxClass: "capital" as const };
  const { hullClass } = ship.system;
  if (!fitsHull(minClass, hullClass)) return t("Sheet.needsClass", { name: choiceName("hullClass", minClass) });
  return fitsHull(hullClass, maxClass) ? "" : t("Sheet.needsSmaller", { name: choiceName("hullClass", maxClass) });
}

/** The largest ships get the largest bays. */
function hasBaysFor({ system }: Starship): boolean {
  const largestFirst = (classes: HullClass[]) =>
    classes.toSorted((a, b) => HULL_CLASSES.indexOf(b) - HULL_CLASSES.indexOf(a));
  const docked = system.lots
    .map(([, { uuid }]) => actorAt(uuid))
    .flatMap((ship) => (ship?.type === "starship" ? [ship.system.hullClass] : []));
  const bays = largestFirst(system.bays);
  return largestFirst(docked).every((hullClass, index) => bays[index] && fitsHull(hullClass, bays[index]));
}

export function limitsPassed(craft: AnyActor): string[] {
  if (!isCraft(craft)) return [];
  const over = (key: string, { value, max }: Budget) =>
    value > max && t(`Limit.${key}`, { value: formatNumber(value), max: formatNumber(max) });
  const seats = over("seats", { value: headcount(craft), max: craft.system.crew.max });
  if (craft.type === "vehicle") {
    const guns = sum(mountedGuns(craft).map(({ system }) => system.quantity));
    return present(seats, over("mounts", { value: guns, max: craft.system.mounts }));
  }
  const { build, hold } = craft.system;
  return present(
    seats,
    ...(["power", "mass", "hardpoints"] as const).map((key) => over(key, build[key])),
    over("hold", hold),
    !hasBaysFor(craft) && t("Limit.bays"),
    ...[...itemsOf(craft, "fitting"), ...mountedGuns(craft)].map(
      (part) => hullProblem(part, craft) && t("Limit.hull", { name: part.name, problem: hullProblem(part, craft) }),
    ),
  );
}

/** Runs an action, and warns of each limit that it has taken a craft further past. */
export async function warningOfLimits(actor: AnyActor, action: () => Promise<unknown>): Promise<void> {
  const before = limitsPassed(actor);
  await action();
  for (const limit of limitsPassed(actor).filter((one) => !before.includes(one))) caution(`${nameOf(actor)}: ${limit}`);
}

/** A ship cannot trade or jump past its hold. Less than a ton of loose gear always finds room. */
export function mustHaveRoom(ship: Starship, moreTons = 0): void {
  const { hold, gearTons } = ship.system;
  const value = exact(hold.value - gearTons + moreTons + Math.floor(gearTons));
  if (value > hold.max)
    throw new Refusal("holdOver", { name: nameOf(ship), value: formatNumber(value), max: formatNumber(hold.max) });
}

/** Refuses a draft that brings a ship more gear than its hold will then take. */
export function mustStow(draft: Draft): void {
  const { actor } = draft;
  const after = actor.type === "starship" && foreseen(draft);
  if (after && after.type === "starship" && after.system.gearTons > actor.system.gearTons) mustHaveRoom(after);
}
