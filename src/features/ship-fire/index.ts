import { lazy } from "../../foundry/lazy.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import type { Options } from "../../state/arguments.js";
import type { Feature } from "../../ui/feature.js";
import type { DamageOptions } from "../damage/actions.js";
import type { SustainedFire } from "./actions.js";
import { BatteryCard } from "./card.js";

const { undoRows } = lazy(() => import("../damage/apply.js"));
const { batteryRun, hazard, sustainedFire } = lazy(() => import("./actions.js"));
const { batteryTyped } = lazy(() => import("./commands.js"));
const { batteryDialog, hazardDialog, sustainedFireDialog } = lazy(() => import("./dialogs.js"));

export const shipFireFeature = {
  cards: {
    battery: { model: BatteryCard, load: async () => (await import("./view.js")).batteryPresenter, undo: undoRows },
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
