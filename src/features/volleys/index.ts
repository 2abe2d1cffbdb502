import { lazy } from "../../foundry/lazy.js";
import { actingFigures, figuresOf } from "../../foundry/map/tokens.js";
import { givenTargets, type Options } from "../../state/arguments.js";
import { isGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { readSituation } from "../attacks/aim.js";
import { VolleyCard } from "./card.js";

const { undoRows } = lazy(() => import("../damage/apply.js"));
const { volley } = lazy(() => import("./actions.js"));
const { volleyDialog } = lazy(() => import("./dialogs.js"));
const { rollSquadInitiative } = lazy(() => import("./initiative.js"));

const fire = (dialog = false) => (dialog ? volleyDialog : volley);
const fireSelected = (event?: { shiftKey?: boolean }) => fire(wantsDialog(event))(actingFigures());

export const volleysFeature = {
  cards: {
    volley: { model: VolleyCard, load: async () => (await import("./view.js")).volleyPresenter, undo: undoRows },
  },
  tokenTools: { volley: { label: "Link.volley", icon: "people-group", shown: isGm, run: fireSelected } },
  tracker: (combat) => [
    { label: "Tracker.squads", icon: "people-group", shown: isGm, run: () => rollSquadInitiative(combat) },
  ],
  api: {
    volley: (
      shooters: unknown,
      { dialog, targets, situation, mode }: Options<{ targets?: unknown; situation?: object }> = {},
    ) =>
      fire(dialog)(figuresOf(shooters), {
        targets: givenTargets(targets),
        situation: readSituation(situation),
        mode,
      }),
  },
} satisfies Feature;
