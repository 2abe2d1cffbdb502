import { occupant } from "../../data/actors/crew.js";
import { actorAt, isCraft, isPerson, isStarship } from "../../data/lookup.js";
import { isShipShown, knownLocation } from "../../foundry/charts.js";
import { hooks } from "../../foundry/hooks.js";
import { nameOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { attempt } from "../../foundry/notify.js";
import { facilitiesAt } from "../../rules/charts/worlds.js";
import { FLIGHT_STATES } from "../../rules/craft.js";
import { byKey } from "../../rules/keys.js";
import { Refusal } from "../../rules/refusal.js";
import { SHIP_SYSTEMS } from "../../rules/ship-systems.js";
import { COMMODITIES } from "../../rules/trade/goods.js";
import { actorOf, itemOf } from "../../state/arguments.js";
import { undoWhole } from "../../state/card-plans.js";
import type { CardOf } from "../../state/card.js";
import { change, changeItem } from "../../state/change.js";
import { asCraft, asPerson, asStarship, itemAt, oneOf } from "../../state/guards.js";
import { mendUnstruck } from "../../state/ship-systems.js";
import { whenConditionGiven } from "../../state/statuses.js";
import { asActiveGm, isMine } from "../../state/watchers.js";
import { actingFigures, type Click, type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/form-dialog.js";
import { openSheet } from "../../ui/open.js";
import { oneNamed, whom } from "../../ui/whom.js";
import { aimedCall } from "../damage/index.js";
import { warningOfLimits } from "../inventory/index.js";
import { undoRows } from "../rows/index.js";
import { lotAt, sellLot } from "./cargo/actions.js";
import { lotDialog, saleDialog } from "./cargo/dialogs.js";
import { unloadCargo } from "./cargo/stowage.js";
import { offerMorale } from "./morale.js";
import { notePatch, patch } from "./patch.js";
import { collect } from "./ports/arrivals.js";
import { emptyDeal, readTons, trade } from "./ports/deal.js";
import { followHaggle, haggle } from "./ports/haggling.js";
import { Market } from "./ports/market.js";
import { putAshore } from "./ports/passengers.js";
import { showPort } from "./ports/window.js";
import { SeatCard } from "./seats/card.js";
import { reportWreck } from "./seats/crew.js";
import { changeSeat, seatPresenter } from "./seats/requests.js";
import { batteryRun, hazard, type SustainedFire, sustainedFire } from "./ship-fire/actions.js";
import { BatteryCard } from "./ship-fire/card.js";
import { batteryDialog, batteryTyped, hazardDialog, sustainedFireDialog } from "./ship-fire/dialogs.js";
import { batteryPresenter } from "./ship-fire/view.js";
import { carryOutWaiting, jump, scoop } from "./voyages/actions.js";
import { type Voyage, VoyageCard } from "./voyages/card.js";
import { clickService, jumpDialog, jumpTyped, shipMeant } from "./voyages/dialogs.js";
import type { JumpOptions } from "./voyages/plan.js";
import { buySystem } from "./voyages/services.js";
import { voyagePresenter } from "./voyages/view.js";

export { goodsName } from "./cargo/actions.js";
export { boundFor, destinationText, faresBoundFor, lotsBoundFor } from "./cargo/destinations.js";
export { loadCraft } from "./cargo/stowage.js";
export { hullDialog } from "./hull.js";
export { collectButton } from "./ports/arrivals.js";
export { tonsHeld } from "./ports/market.js";
export { passengerName, passengerNotes } from "./ports/passengers.js";
export { showPort } from "./ports/window.js";
export { changeSeat, seatName } from "./seats/requests.js";
export { sustainedFireDialog } from "./ship-fire/dialogs.js";
export { carryOutWaiting, jump, moveTo, revealPlace, scoop } from "./voyages/actions.js";
export { jumpDialog } from "./voyages/dialogs.js";
export { mustBeAbleToJump, planPilot, voyagerOf } from "./voyages/plan.js";
export { buyService, markupOn, quoteFor } from "./voyages/services.js";
export { carryOutLabel } from "./voyages/view.js";

type ForShip<Own, Result> = (ship: Figure, options: Omit<Options<Own>, keyof Click> & Click) => Promise<Result>;

/** A call of the API that takes one ship. */
const shipCall =
  <Own, Result>(action: ForShip<Own, Result>, dialog: ForShip<Own, Result | null>) =>
  async (click: Click, ship: unknown, given?: Options<Own>): Promise<Result | null> => {
    const options = withClick(click, given);
    const figure = await oneNamed(ship, options, { role: "actors", suits: ({ type }) => type === "starship" });
    return (options.dialog ? dialog : action)(figure, options);
  };

export const craftFeature = {
  cards: {
    seat: { model: SeatCard, presenter: seatPresenter },
    battery: { model: BatteryCard, presenter: batteryPresenter, undo: undoRows },
    voyage: { model: VoyageCard, presenter: voyagePresenter, undo: undoWhole },
  },
  commands: {
    battery: { examples: ["/battery 9"], run: batteryTyped },
    jump: { examples: ["/jump 2"], run: jumpTyped },
    port: { examples: ["/port"], run: async (_text, { selected }) => showPort(await shipMeant(selected, "OBSERVER")) },
  },
  sheetActions: {
    async seatSelected(craft, _key, { selected }) {
      for (const { actor } of await whom({ role: "actors", suits: isPerson }, selected))
        await changeSeat({ craft: asCraft(craft), person: asPerson(actor) });
    },
    async takeSeat(craft, place, click) {
      const [{ actor }] = await whom({ role: "actors", suits: isPerson, one: true }, actingFigures(click));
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
    addCargo: (ship) => lotDialog(asStarship(ship), ""),
    editLot: (ship, id) => lotDialog(asStarship(ship), id),
    sellLot(actor, id, { dialog }) {
      const ship = asStarship(actor);
      const hasMarket = lotAt(ship, id).goods !== "" && facilitiesAt(knownLocation(ship)?.world).size > 0;
      return hasMarket && !(dialog && game.user.isGM) ? showPort(ship) : saleDialog(ship, id);
    },
    deliverLot: (ship, id) => sellLot(asStarship(ship), id),
    hazard: (ship, _key, click) => hazardDialog([figureOf(ship)], "2d6", click),
    sustainedFire: (ship, _key, click) => sustainedFireDialog(figureOf(ship), click),
    battery: (ship, _key, click) => batteryDialog(figureOf(ship), click),
    jump: (ship, _key, click) => jumpDialog(asStarship(ship), click),
    carryOut: carryOutWaiting,
    patch: (ship, system, click) => patch(asStarship(ship), oneOf(SHIP_SYSTEMS, system), click),
    paidSystem: (ship, system) => buySystem(asStarship(ship), oneOf(SHIP_SYSTEMS, system)),
    showPort: (ship) => showPort(asStarship(ship)),
    collect: (ship, id) => collect(asStarship(ship), id),
    putAshore: (ship, id) => putAshore(asStarship(ship), id),
    scoop: (ship, _key, click) => scoop(asStarship(ship), click),
    refuel: (ship, _key, { dialog }) => clickService(asStarship(ship), "refuel", dialog),
    paidRepairs: (ship, _key, { dialog }) => clickService(asStarship(ship), "repairs", dialog),
  },
  sheetSavers: {
    fuel: (ship, value, _key, by) =>
      change(asStarship(ship), (draft) =>
        by === null ? draft.overwrite("fuel", Number(value)) : draft.add("fuel", by),
      ),
  },
  api: {
    seat: (_click, craft: unknown, person: unknown, place?: string) =>
      changeSeat({ craft: asCraft(actorOf(craft)), person: asPerson(actorOf(person)), place }),
    async setFlight(_click, given: unknown, state: string) {
      const ship = asStarship(actorOf(given));
      await change(ship, (draft) => draft.set("flight", oneOf(FLIGHT_STATES, state)));
      return ship;
    },
    sustainedFire: shipCall<SustainedFire, CardOf<"effect">>(sustainedFire, sustainedFireDialog),
    batteryRun: shipCall<{ target?: number }, CardOf<"battery">>(batteryRun, batteryDialog),
    patch: (click, ship: unknown, system: string, options: Options = {}) =>
      patch(asStarship(actorOf(ship)), oneOf(SHIP_SYSTEMS, system), withClick(click, options)),
    hazard: aimedCall(hazard, hazardDialog),
    async market(_click, given: unknown) {
      const ship = asStarship(actorOf(given));
      if (!isShipShown(ship)) throw new Refusal("notOwner", { name: nameOf(ship) });
      const market = new Market(ship);
      return byKey(COMMODITIES, (goods) => market.stall(goods));
    },
    trade(click, ship: unknown, given?: Options<{ buy?: unknown; sell?: unknown }>) {
      const { buy, sell } = withClick(click, given);
      return trade(asStarship(actorOf(ship)), { ...emptyDeal(), buy: readTons(buy), sell: readTons(sell) });
    },
    haggle: (click, ship: unknown, haggler: unknown, options: Options = {}) =>
      haggle(asStarship(actorOf(ship)), asPerson(actorOf(haggler)), withClick(click, options)),
    jump: shipCall<JumpOptions, Voyage>(
      ({ actor }, options) => jump(asStarship(actor), options),
      ({ actor }, options) => jumpDialog(asStarship(actor), options),
    ),
  },
  watch() {
    whenConditionGiven(async (actor, condition) => isCraft(actor) && reportWreck(actor, condition));
    hooks.on("createChatMessage", (message: unknown) => asActiveGm(() => notePatch(message)));
    hooks.on(
      "createChatMessage",
      (message: unknown, _options: object, userId: string) => isMine(userId) && attempt(() => followHaggle(message)),
    );
    hooks.on(
      "updateChatMessage",
      (message: unknown, _changes: object, _options: object, userId: string) =>
        isMine(userId) && attempt(() => followHaggle(message)),
    );
    hooks.on("updateActor", (craft: unknown, changes: object, _options: object, userId: string) => {
      if (isStarship(craft) && isMine(userId) && foundry.utils.hasProperty(changes, "system.struck"))
        attempt(() => change(craft, mendUnstruck));
      if (isCraft(craft) && foundry.utils.hasProperty(changes, "system.hp")) asActiveGm(() => offerMorale(craft));
    });
  },
} satisfies Feature;
