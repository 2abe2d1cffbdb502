import type { Lot } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import {
  hexNamed,
  isSamePlace,
  locate,
  locateOpenly,
  type Location,
  locationAt,
  locationName,
  locationOf,
  worldKey,
} from "../../../foundry/charts.js";
import { Refusal } from "../../../rules/refusal.js";

/** The world that a lot is for: the one that it was booked to, or else one of that name on the ship's chart. */
export function boundFor(ship: Starship, { world, destination }: Pick<Lot, "world" | "destination">): Location | null {
  if (world) return locationOf(world);
  const chart = locate(ship)?.chart;
  const hex = chart && destination && hexNamed(chart, destination);
  return chart && hex && chart.system.worldAt(hex) ? locationAt(chart, hex) : null;
}

export const lotsBoundFor = (ship: Starship, location: Location): [id: string, lot: Lot][] =>
  ship.system.lots.filter(([, lot]) => isSamePlace(boundFor(ship, lot), location));

/** What a lot stores for a destination that has been typed. */
export function destinationNamed(ship: Starship, destination: string): Pick<Lot, "world" | "destination"> {
  const location = boundFor(ship, { world: "", destination });
  return location ? { world: worldKey(location), destination: locationName(location) } : { world: "", destination };
}

/** A lot whose world is gone can be delivered anywhere, as can one for a place that is on no chart. */
export function mustHaveArrived(ship: Starship, lot: Lot): void {
  const bound = boundFor(ship, lot);
  if (bound && !isSamePlace(bound, locateOpenly(ship)))
    throw new Refusal("notThereYet", { name: lot.name, place: bound.world?.name ?? lot.destination });
}
