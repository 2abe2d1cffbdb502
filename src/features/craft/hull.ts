import type { Starship } from "../../data/lookup.js";
import { write } from "../../state/documents.js";
import { mustOwn } from "../../state/guards.js";

/** Gives a ship the numbers of another's hull, and keeps its name, crew, fittings and cargo. */
export function adoptHull(ship: Starship, hull: Starship): Promise<unknown> {
  mustOwn(ship);
  const { hullClass, hullName, power, mass, hardpoints, baseAc, dr, protection, speed, tl, cost, hp, crew } =
    hull.system.toObject();
  const numbers = { hullClass, hullName, power, mass, hardpoints, baseAc, dr, protection, speed, tl, cost };
  return write(ship, {
    system: {
      ...numbers,
      hp: { value: hp.max + ship.system.hp.max - ship.system.toObject().hp.max, max: hp.max },
      crew: { min: crew.min, max: crew.max },
    },
  });
}
