import { actingFigures, figuresOf } from "../../../foundry/map/tokens.js";
import { givenTargets, type Options } from "../../../state/arguments.js";
import { isGm } from "../../../state/guards.js";
import type { Feature } from "../../../ui/feature.js";
import { wantsDialog } from "../../../ui/handlers.js";
import { readSituation } from "../aim.js";
import { undoRows } from "../../rows/apply.js";
import { volley } from "./actions.js";
import { VolleyCard } from "./card.js";
import { volleyDialog } from "./dialogs.js";
import { rollSquadInitiative } from "./initiative.js";
import { volleyPresenter } from "./view.js";

const fire = (dialog = false) => (dialog ? volleyDialog : volley);
const fireSelected = (event?: { shiftKey?: boolean }) => fire(wantsDialog(event))(actingFigures());

export const volleysFeature = {
  cards: {
    volley: { model: VolleyCard, presenter: volleyPresenter, undo: undoRows },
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
