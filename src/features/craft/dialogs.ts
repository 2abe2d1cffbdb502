import type { Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { mustOwn } from "../../state/guards.js";
import { ask } from "../../ui/form-dialog.js";
import { hasBayFor, loadCraft } from "./cargo/stowage.js";
import { adoptHull } from "./hull.js";

/** A ship that is dropped on another is a new hull for it, unless there is a bay that it could be meant for. */
export function hullDialog(ship: Starship, dropped: Starship): Promise<unknown> {
  mustOwn(ship);
  const [names, docks] = [{ hull: nameOf(dropped), name: nameOf(ship) }, hasBayFor(ship, dropped)];
  return ask({
    title: names.hull,
    groups: [{ text: t(docks ? "Dialog.dockOrHull" : "Dialog.hullText", names) }],
    submit: t(docks ? "Dialog.dock" : "Dialog.useHull"),
    ...(docks && { alternative: t("Dialog.useHull") }),
    run: ({ alternative }) => (docks && !alternative ? loadCraft(ship, dropped) : adoptHull(ship, dropped)),
  });
}
