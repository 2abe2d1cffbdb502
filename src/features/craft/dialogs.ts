import { CARGO_UNITS } from "../../data/actors/starship.js";
import type { Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { mustOwn } from "../../state/guards.js";
import { choicesOf } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";
import { hasBayFor, loadCargo, loadCraft } from "./cargo.js";
import { adoptHull } from "./hull.js";

export const cargoDialog = (ship: Starship): Promise<unknown> =>
  ask({
    title: t("Sheet.addCargo"),
    groups: [
      {
        fields: [
          field("name", "text", t("Sheet.cargo"), { wide: true }),
          field("amount", "decimal", 1, { min: 0 }),
          pick(
            "unit",
            choicesOf(CARGO_UNITS, (key) => choiceName("unit", key)),
            "tons",
          ),
        ],
      },
    ],
    submit: t("Dialog.add"),
    run: (answers) => loadCargo(ship, answers.text("name"), answers.number("amount"), answers.text("unit")),
  });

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
