import type { AnyActor } from "../../../data/lookup.js";
import { actorOf, type Options } from "../../../state/arguments.js";
import { change } from "../../../state/change.js";
import { asStarship } from "../../../state/guards.js";
import type { Feature } from "../../../ui/feature.js";
import { wantsDialog } from "../../../ui/handlers.js";
import { jump, scoop } from "./actions.js";
import { VoyageCard } from "./card.js";
import { jumpTyped } from "./commands.js";
import { clickService, jumpDialog } from "./dialogs.js";
import type { JumpOptions } from "./plan.js";
import type { Service } from "./port.js";
import { undoVoyage } from "./rows.js";
import { voyagePresenter } from "./view.js";

const buying = (service: Service) => (ship: AnyActor, _key: string, event: MouseEvent) =>
  clickService(asStarship(ship), service, wantsDialog(event));

export const voyagesFeature = {
  cards: {
    voyage: { model: VoyageCard, presenter: voyagePresenter, undo: undoVoyage },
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
