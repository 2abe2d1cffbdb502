import type { Fare, Lot } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import {
  isSamePlace,
  locate,
  locateOpenly,
  type Location,
  locationOf,
  worldKey,
  worldNamed,
} from "../../../foundry/charts.js";
import { Refusal } from "../../../rules/refusal.js";

/** The world that a lot is for: the one that it was booked to, or else one of that name on the ship's chart. */
export function boundFor(ship: Starship, { world, destination }: Pick<Lot, "world" | "destination">): Location | null {
  if (world) return locationOf(world);
  const here = locate(ship);
  const named = here && destination ? worldNamed(here, destination) : null;
  return named?.world ? named : null;
}

/** A world that has been hidden or deleted keeps the name that it had. */
export const destinationText = (ship: Starship, booking: Pick<Lot, "world" | "destination">): string =>
  boundFor(ship, booking)?.world?.name ?? booking.destination;

export const faresBoundFor = (ship: Starship, location: Location): [id: string, fare: Fare][] =>
  Object.entries(ship.system.fares).filter(([, fare]) => isSamePlace(boundFor(ship, fare) ?? location, location));

export const lotsBoundFor = (ship: Starship, location: Location): [id: string, lot: Lot][] =>
  ship.system.lots.filter(([, lot]) => isSamePlace(boundFor(ship, lot), location));

/** What a lot stores for a destination that has been typed. */
export function destinationNamed(ship: Starship, destination: string): Pick<Lot, "world" | "destination"> {
  const here = locate(ship);
  const location = here && worldNamed(here, destination);
  return { world: location ? worldKey(location) : "", destination: location?.world?.name ?? destination };
}

/** A lot whose world is gone can be delivered anywhere, as can one for a place that is on no chart. */
export function mustHaveArrived(ship: Starship, lot: Lot): void {
  const bound = boundFor(ship, lot);
  if (bound && !isSamePlace(bound, locateOpenly(ship)))
    throw new Refusal("notThereYet", { name: lot.name, place: destinationText(ship, lot) });
}
