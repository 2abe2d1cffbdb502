import type { AnyActor } from "../../data/lookup.js";
import { parseOptions } from "../../rules/phrases.js";
import { actorOf, type Options } from "../../state/arguments.js";
import { change } from "../../state/change.js";
import { asStarship } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { whom } from "../../ui/whom.js";
import { selectedFigures } from "../../foundry/map/tokens.js";
import { VoyageCard } from "./card.js";
import type { JumpOptions } from "./plan.js";
import type { Service } from "./port.js";

const actions = () => import("./actions.js");
const dialogs = () => import("./dialogs.js");

const buying = (service: Service) => async (ship: AnyActor, _key: string, event: MouseEvent) =>
  (await dialogs()).clickService(asStarship(ship), service, wantsDialog(event));

export const voyagesFeature = {
  cards: {
    voyage: {
      model: VoyageCard,
      load: async () => (await import("./view.js")).voyagePresenter,
      undo: async (card) => (await import("./rows.js")).undoVoyage(card),
    },
  },
  commands: {
    jump: {
      examples: ["/jump 2"],
      async run(text) {
        const hexes = parseOptions(text, []).number ?? 1;
        const [{ actor }] = await whom(
          { role: "actors", one: true, suits: ({ type }) => type === "starship" },
          selectedFigures(),
        );
        return (await dialogs()).jumpDialog(asStarship(actor), { hexes });
      },
    },
  },
  sheetActions: {
    jump: async (ship) => (await dialogs()).jumpDialog(asStarship(ship)),
    scoop: async (ship) => (await actions()).scoop(asStarship(ship)),
    refuel: buying("refuel"),
    paidRepairs: buying("repairs"),
  },
  sheetSavers: {
    fuel: (ship, value, _key, by) =>
      change(asStarship(ship), (draft) => (by === null ? draft.type("fuel", Number(value)) : draft.add("fuel", by))),
  },
  api: {
    jump: async (ship: unknown, options: Options<JumpOptions> = {}) =>
      (options.dialog ? (await dialogs()).jumpDialog : (await actions()).jump)(asStarship(actorOf(ship)), options),
  },
} satisfies Feature;
