import { charactersOf, type Options } from "../../state/arguments.js";
import { ownedCharacter } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { awardXp, endScene, type PassingOptions, rest, type RestOptions } from "./actions.js";

const dialogs = () => import("./dialogs.js");

export const restFeature = {
  sheetActions: {
    endScene: (actor) => endScene([ownedCharacter(actor)]),
    rest: async (actor, _key, event) =>
      (wantsDialog(event) ? (await dialogs()).restDialog : rest)([ownedCharacter(actor)]),
  },
  api: {
    endScene: (actors: unknown, options: PassingOptions = {}) => endScene(charactersOf(actors), options),
    rest: async (actors: unknown, options: Options<RestOptions> = {}) =>
      (options.dialog ? (await dialogs()).restDialog : rest)(charactersOf(actors), options),
    awardXp: async (actors: unknown, amount: number, options: Options = {}) =>
      (options.dialog ? (await dialogs()).xpDialog : awardXp)(charactersOf(actors), amount, options),
  },
} satisfies Feature;
