import { CARGO_UNITS } from "../../data/actors/starship.js";
import type { Starship } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { choicesOf } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";
import { loadCargo } from "./cargo.js";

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
