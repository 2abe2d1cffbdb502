import { boughtFor } from "../../data/items/fitting.js";
import { itemsOf, type Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { keepingWounds } from "../../rules/tally.js";
import { change } from "../../state/change.js";
import { mustOwn } from "../../state/guards.js";
import { ask } from "../../ui/form-dialog.js";
import { hasBayFor, loadCraft } from "./cargo/stowage.js";

const HULL = [
  "hullClass",
  "hullName",
  "power",
  "mass",
  "hardpoints",
  "baseAc",
  "dr",
  "protection",
  "speed",
  "tl",
  "cost",
  "jumpRating",
] as const;

/** Gives a ship the numbers of another's hull, and keeps its name, crew, fittings, cargo and damage. */
const adoptHull = (ship: Starship, { system: { _source: hull } }: Starship): Promise<unknown> =>
  change(ship, (draft) => {
    for (const key of HULL) draft.set(key, hull[key]);
    for (const fitting of itemsOf(ship, "fitting"))
      draft.setOn(fitting, "boughtFor", boughtFor(fitting, ship.system.hullClass, hull.hullClass));
    for (const key of ["min", "max"] as const) draft.set(`crew.${key}`, hull.crew[key]);
    draft.set("hp.max", hull.hp.max);
    draft.overwrite("hp", keepingWounds(ship.system.hp.value, hull.hp.max - ship.system._source.hp.max));
  });

/** A ship that is dropped on another is a new hull for it, unless there is a bay that it could be meant for. */
export function hullDialog(ship: Starship, dropped: Starship): Promise<unknown> {
  mustOwn(ship);
  const names = { hull: nameOf(dropped), name: nameOf(ship) };
  const docks = hasBayFor(ship, dropped);
  return ask({
    title: names.hull,
    groups: [{ text: t(docks ? "Dialog.dockOrHull" : "Dialog.hullText", names) }],
    submit: t(docks ? "Dialog.dock" : "Dialog.useHull"),
    ...(docks && { alternative: t("Dialog.useHull") }),
    run: ({ alternative }) => (docks && !alternative ? loadCraft(ship, dropped) : adoptHull(ship, dropped)),
  });
}
