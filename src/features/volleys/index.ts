import { actingFigures, figuresOf } from "../../foundry/map/tokens.js";
import type { Options } from "../../state/arguments.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { readSituation } from "../attacks/aim.js";
import { undoRows } from "../damage/apply.js";
import { VolleyCard } from "./card.js";

const fire = async (dialog = false) =>
  dialog ? (await import("./dialogs.js")).volleyDialog : (await import("./actions.js")).volley;
const fireSelected = async (event?: { shiftKey?: boolean }) => (await fire(wantsDialog(event)))(actingFigures());

const isGm = () => game.user.isGM;

export const volleysFeature = {
  cards: {
    volley: { model: VolleyCard, load: async () => (await import("./view.js")).volleyPresenter, undo: undoRows },
  },
  tokenTools: { volley: { label: "Link.volley", icon: "people-group", shown: isGm, run: fireSelected } },
  tracker: (combat) => [
    {
      label: "Tracker.squads",
      icon: "people-group",
      shown: isGm,
      run: async () => (await import("./initiative.js")).rollSquadInitiative(combat),
    },
  ],
  api: {
    volley: async (
      shooters: unknown,
      { dialog, targets, situation, mode }: Options<{ targets?: unknown; situation?: object }> = {},
    ) =>
      (await fire(dialog))(figuresOf(shooters), {
        targets: targets === undefined ? undefined : figuresOf(targets),
        situation: readSituation(situation),
        mode,
      }),
  },
} satisfies Feature;
