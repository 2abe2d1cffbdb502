import { occupant } from "../../data/actors/crew.js";
import { actorAt, isCraft, isPerson } from "../../data/lookup.js";
import { actingFigures, selectedFigures } from "../../foundry/map/tokens.js";
import { FLIGHT_STATES } from "../../rules/craft.js";
import { actorOf, itemOf } from "../../state/arguments.js";
import { change, changeItem } from "../../state/change.js";
import { asCraft, asPerson, asStarship, itemAt, oneOf } from "../../state/guards.js";
import { whenConditionGiven } from "../../state/statuses.js";
import type { Feature } from "../../ui/feature.js";
import { openSheet } from "../../ui/open.js";
import { confirmDeletion } from "../../ui/prompts.js";
import { whom } from "../../ui/whom.js";
import { SeatCard } from "./seats/card.js";
import { reportWreck } from "./seats/crew.js";
import { warningOfLimits } from "../inventory/limits.js";
import { changeSeat } from "./seats/requests.js";
import { unloadCargo } from "./cargo/stowage.js";
import { seatPresenter } from "./seats/view.js";

export const craftFeature = {
  cards: { seat: { model: SeatCard, presenter: seatPresenter } },
  sheetActions: {
    async seatSelected(craft) {
      for (const { actor } of await whom({ role: "actors", suits: isPerson }, selectedFigures()))
        await changeSeat({ craft: asCraft(craft), person: asPerson(actor) });
    },
    async takeSeat(craft, place) {
      const [{ actor }] = await whom({ role: "actors", suits: isPerson, one: true }, actingFigures());
      await changeSeat({ craft: asCraft(craft), person: asPerson(actor), place });
    },
    unseat(craft, key) {
      const [place, uuid] = key.split(" ");
      const person = occupant(uuid);
      return person && changeSeat({ craft: asCraft(craft), person, place, leaves: true });
    },
    openActor: (_craft, uuid) => actorAt(uuid)?.visible && openSheet(actorAt(uuid)),
    async unload(actor, id) {
      const lot = asStarship(actor).system.cargo[id];
      // A craft that is unloaded is still in the world. Anything else is lost.
      return lot && (actorAt(lot.uuid) || (await confirmDeletion(lot))) && unloadCargo(asStarship(actor), id);
    },
    mount(craft, id) {
      const gun = itemOf(itemAt(craft, id), "weapon");
      return warningOfLimits(craft, () => changeItem(gun, "mount.stored", !gun.system.mount.stored));
    },
  },
  api: {
    seat: (craft: unknown, person: unknown, place?: string) =>
      changeSeat({ craft: asCraft(actorOf(craft)), person: asPerson(actorOf(person)), place }),
    async setFlight(given: unknown, state: string) {
      const ship = asStarship(actorOf(given));
      await change(ship, (draft) => draft.set("flight", oneOf(FLIGHT_STATES, state)));
      return ship;
    },
  },
  watch: () => whenConditionGiven(async (actor, condition) => isCraft(actor) && reportWreck(actor, condition)),
} satisfies Feature;
