/** What a ship buys in port. */

import { isStarship, type Starship } from "../../../data/lookup.js";
import { locateOpenly, type Location, locationName } from "../../../foundry/charts.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { facilitiesAt } from "../../../rules/charts/worlds.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ShipSystem } from "../../../rules/ship-systems.js";
import type { CardOf } from "../../../state/card.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { mendSystem } from "../../../state/ship-systems.js";
import { BOOKS, type Charge, postTrade } from "../../trade/index.js";

export const SERVICES = ["refuel", "repairs"] as const;
export type Service = (typeof SERVICES)[number];

/** How many times the ship's own rate a service costs where the ship is. 0 where it cannot be had. */
export function markupOn(service: Service, location: Location | null): number {
  const { fuel, repairs } = facilitiesAt(location?.world);
  return location ? (service === "refuel" ? fuel : Number(repairs)) : 1;
}

function mustBeOffered(ship: Starship, service: Service): number {
  const location = locateOpenly(ship);
  const markup = markupOn(service, location);
  if (location && markup === 0)
    throw new Refusal(service === "refuel" ? "noFuelHere" : "noRepairsHere", { place: locationName(location) });
  return markup;
}

/** How many loads or hit points the ship lacks, and the price of each. It is refused if it lacks none. */
export function quoteFor(ship: Starship, service: Service): { units: number; price: number } {
  const { tank, hp, rates } = ship.system;
  const [{ value, max }, price] = service === "refuel" ? [tank, rates.fuel] : [hp, rates.repair];
  if (value >= max) throw new Refusal(service === "refuel" ? "fullTank" : "undamaged", { name: nameOf(ship) });
  return { units: max - value, price: price * mustBeOffered(ship, service) };
}

type Terms = Partial<ReturnType<typeof quoteFor>>;

/** By default, all that the ship lacks, at the port's price. */
export function supplyService(draft: Draft, ship: Starship, service: Service, terms?: Terms): Charge {
  const quote = quoteFor(ship, service);
  const { units, price } = { ...quote, ...terms };
  draft.exclusive(BOOKS);
  draft.usePlace();
  draft.add(service === "refuel" ? "fuel" : "hp", wholeNumber(units, 1, quote.units));
  return { name: t(`Voyage.unit.${service}`), quantity: units, credits: 0 - units * wholeNumber(price, 0) };
}

export function supplySystem(draft: Draft, ship: Starship, system: ShipSystem): Charge {
  const { broken, patched, rates } = ship.system;
  if (![...broken, ...patched].includes(system)) throw new Refusal("notBroken", { name: nameOf(ship) });
  mustBeOffered(ship, "repairs");
  draft.exclusive(BOOKS);
  draft.usePlace();
  if (draft.isOf(isStarship)) mendSystem(draft, system);
  return { name: t(`System.${system}`), quantity: 1, credits: 0 - rates.system };
}

export const buyService = (ship: Starship, service: Service, terms?: Terms): Promise<CardOf<"trade">> =>
  postTrade(ship, (draft) => ({ occasion: service, charges: [supplyService(draft, ship, service, terms)] }));

export const buySystem = (ship: Starship, system: ShipSystem): Promise<CardOf<"trade">> =>
  postTrade(ship, (draft) => ({ occasion: "repairs", charges: [supplySystem(draft, ship, system)] }));
