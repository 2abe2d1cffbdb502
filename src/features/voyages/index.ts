import type { AnyActor } from "../../data/lookup.js";
import { lazy } from "../../foundry/lazy.js";
import { actorOf, type Options } from "../../state/arguments.js";
import { asStarship } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { VoyageCard } from "./card.js";
import type { JumpOptions } from "./plan.js";
import type { Service } from "./port.js";

const { change } = lazy(() => import("../../state/change.js"));
const { jump, scoop } = lazy(() => import("./actions.js"));
const { jumpTyped } = lazy(() => import("./commands.js"));
const { clickService, jumpDialog } = lazy(() => import("./dialogs.js"));
const { undoVoyage } = lazy(() => import("./rows.js"));

const buying = (service: Service) => (ship: AnyActor, _key: string, event: MouseEvent) =>
  clickService(asStarship(ship), service, wantsDialog(event));

export const voyagesFeature = {
  cards: {
    voyage: { model: VoyageCard, load: async () => (await import("./view.js")).voyagePresenter, undo: undoVoyage },
  },
  commands: {
    jump: { examples: ["/jump 2"], run: jumpTyped },
  },
  sheetActions: {
    jump: (ship) => jumpDialog(asStarship(ship)),
    scoop: (ship) => scoop(asStarship(ship)),
    refuel: buying("refuel"),
    paidRepairs: buying("repairs"),
  },
  sheetSavers: {
    fuel: (ship, value, _key, by) =>
      change(asStarship(ship), (draft) => (by === null ? draft.type("fuel", Number(value)) : draft.add("fuel", by))),
  },
  api: {
    jump: (ship: unknown, options: Options<JumpOptions> = {}) =>
      (options.dialog ? jumpDialog : jump)(asStarship(actorOf(ship)), options),
  },
} satisfies Feature;
