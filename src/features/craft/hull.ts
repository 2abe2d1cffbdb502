import type { Starship } from "../../data/lookup.js";
import { keepingWounds } from "../../rules/tally.js";
import { change } from "../../state/change.js";

const HULL = [
  "hullClass",
  "hullName",
  "power",
  "mass",
  "hardpoints",
  "baseAc",
  "dr",
  "protection",
  "speed",
  "tl",
  "cost",
  "jumpRating",
] as const;

/** Gives a ship the numbers of another's hull, and keeps its name, crew, fittings, cargo and damage. */
export const adoptHull = (ship: Starship, { system: { _source: hull } }: Starship): Promise<unknown> =>
  change(ship, (draft) => {
    for (const key of HULL) draft.set(key, hull[key]);
    for (const key of ["min", "max"] as const) draft.set(`crew.${key}`, hull.crew[key]);
    draft.set("hp.max", hull.hp.max);
    draft.type("hp", keepingWounds(ship.system.hp.value, hull.hp.max - ship.system._source.hp.max));
  });
