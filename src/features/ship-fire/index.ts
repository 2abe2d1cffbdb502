import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { parseOptions } from "../../rules/phrases.js";
import type { Options } from "../../state/arguments.js";
import { mustBeGm } from "../../state/guards.js";
import { acting } from "../../ui/chat/commands.js";
import type { Feature } from "../../ui/feature.js";
import type { DamageOptions } from "../damage/actions.js";
import { undoRows } from "../damage/apply.js";
import { batteryRun, hazard, type SustainedFire, sustainedFire } from "./actions.js";
import { BatteryCard } from "./card.js";

const dialogs = () => import("./dialogs.js");

export const shipFireFeature = {
  cards: {
    battery: { model: BatteryCard, load: async () => (await import("./view.js")).batteryPresenter, undo: undoRows },
  },
  commands: {
    battery: {
      examples: ["/battery 9"],
      async run(text, source) {
        mustBeGm();
        const target = parseOptions(text, []).number ?? 8;
        for (const ship of await acting(source, { suits: ({ type }) => type === "starship" }))
          await batteryRun(ship, { target });
      },
    },
  },
  sheetActions: {
    hazard: async (ship) => (await dialogs()).hazardDialog([figureOf(ship)]),
    sustainedFire: async (ship) => (await dialogs()).sustainedFireDialog(figureOf(ship)),
    battery: async (ship) => (await dialogs()).batteryDialog(figureOf(ship)),
  },
  api: {
    sustainedFire: async (ship: unknown, options: Options<SustainedFire> = {}) =>
      (options.dialog ? (await dialogs()).sustainedFireDialog : sustainedFire)(figureOf(ship), options),
    batteryRun: async (ship: unknown, options: Options<{ target?: number }> = {}) =>
      (options.dialog ? (await dialogs()).batteryDialog : batteryRun)(figureOf(ship), options),
    hazard: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? (await dialogs()).hazardDialog : hazard)(figuresOf(targets), String(formula), options),
  },
} satisfies Feature;
