import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { charactersOf, type Options } from "../../state/arguments.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { awardXp, endScene, type PassingOptions, rest, type RestOptions } from "./rest.js";
import { restDialog, xpDialog } from "./dialogs.js";

export const restFeature = {
  sheetActions: {
    endScene: (actor) => endScene([actor]),
    rest: (actor, _key, event) => (wantsDialog(event) ? restDialog : rest)([actor]),
  },
  api: {
    endScene: (actors: unknown, options: PassingOptions = {}) => endScene(actorsOf(figuresOf(actors)), options),
    rest: (actors: unknown, options: Options<RestOptions> = {}) =>
      (options.dialog ? restDialog : rest)(actorsOf(figuresOf(actors)), options),
    awardXp: (actors: unknown, amount: number, options: Options = {}) =>
      (options.dialog ? xpDialog : awardXp)(charactersOf(actors), amount, options),
  },
} satisfies Feature;
