import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { charactersOf, type Options } from "../../state/arguments.js";

import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { awardXp, endScene, type PassingOptions, rest, type RestOptions } from "./actions.js";

const dialogs = () => import("./dialogs.js");

export const restFeature = {
  sheetActions: {
    endScene: (actor) => endScene([actor]),
    rest: async (actor, _key, event) => (wantsDialog(event) ? (await dialogs()).restDialog : rest)([actor]),
  },
  api: {
    endScene: (actors: unknown, options: PassingOptions = {}) => endScene(actorsOf(figuresOf(actors)), options),
    rest: async (actors: unknown, options: Options<RestOptions> = {}) =>
      (options.dialog ? (await dialogs()).restDialog : rest)(actorsOf(figuresOf(actors)), options),
    awardXp: async (actors: unknown, amount: number, options: Options = {}) =>
      (options.dialog ? (await dialogs()).xpDialog : awardXp)(charactersOf(actors), amount, options),
  },
} satisfies Feature;
