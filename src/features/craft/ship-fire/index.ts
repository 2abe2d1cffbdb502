import { figureOf, figuresOf } from "../../../foundry/map/tokens.js";
import type { Options } from "../../../state/arguments.js";
import type { Feature } from "../../../ui/feature.js";
import type { DamageOptions } from "../../damage/actions.js";
import { undoRows } from "../../rows/apply.js";
import { batteryRun, hazard, type SustainedFire, sustainedFire } from "./actions.js";
import { BatteryCard } from "./card.js";
import { batteryTyped } from "./commands.js";
import { batteryDialog, hazardDialog, sustainedFireDialog } from "./dialogs.js";
import { batteryPresenter } from "./view.js";

export const shipFireFeature = {
  cards: {
    battery: { model: BatteryCard, presenter: batteryPresenter, undo: undoRows },
  },
  commands: {
    battery: { examples: ["/battery 9"], run: batteryTyped },
  },
  sheetActions: {
    hazard: (ship) => hazardDialog([figureOf(ship)]),
    sustainedFire: (ship) => sustainedFireDialog(figureOf(ship)),
    battery: (ship) => batteryDialog(figureOf(ship)),
  },
  api: {
    sustainedFire: (ship: unknown, options: Options<SustainedFire> = {}) =>
      (options.dialog ? sustainedFireDialog : sustainedFire)(figureOf(ship), options),
    batteryRun: (ship: unknown, options: Options<{ target?: number }> = {}) =>
      (options.dialog ? batteryDialog : batteryRun)(figureOf(ship), options),
    hazard: (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? hazardDialog : hazard)(figuresOf(targets), String(formula), options),
  },
} satisfies Feature;
