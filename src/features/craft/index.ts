import { actorAt, isPerson } from "../../data/lookup.js";
import { selectedFigures } from "../../foundry/map/tokens.js";
import { FLIGHT_STATES } from "../../rules/craft.js";
import { actorOf } from "../../state/arguments.js";
import { change } from "../../state/change.js";
import { asCraft, asStarship, oneOf } from "../../state/guards.js";
import { whenConditionGiven } from "../../state/statuses.js";
import type { Feature } from "../../ui/feature.js";
import { openSheet } from "../../ui/open.js";
import { pickActors } from "../../ui/prompts.js";
import { unloadCargo } from "./cargo.js";
import { reportWreck, seat, unseat } from "./crew.js";

export const craftFeature = {
  sheetActions: {
    async seatSelected(craft) {
      const selected = selectedFigures().filter(({ actor }) => isPerson(actor));
      const people = selected.length > 0 ? selected : await pickActors("actors", isPerson);
      for (const { actor } of people ?? []) await seat(asCraft(craft), actor);
    },
    unseat(craft, key) {
      const [place = "", uuid = ""] = key.split(" ");
      return unseat(asCraft(craft), place, uuid);
    },
    openActor: (_craft, uuid) => actorAt(uuid)?.visible && openSheet(actorAt(uuid)),
    addCargo: async (ship) => (await import("./dialogs.js")).cargoDialog(asStarship(ship)),
    unload: (ship, id) => unloadCargo(asStarship(ship), id),
  },
  api: {
    seat: (craft: unknown, person: unknown, place?: string) => seat(asCraft(actorOf(craft)), actorOf(person), place),
    async setFlight(given: unknown, state: string) {
      const ship = asStarship(actorOf(given));
      await change(ship, (draft) => draft.set("flight", oneOf(FLIGHT_STATES, state)));
      return ship;
    },
  },
  watch: () => whenConditionGiven(reportWreck),
} satisfies Feature;
