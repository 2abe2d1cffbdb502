/** What no source states about a craft. */

import { cargoTons, defaultProtection, exact, type HullClass } from "../../rules/craft.js";
import { guess, HULL_HP } from "./guesses.js";
import type { ActorRecord } from "./record.js";
import { classify } from "./values.js";

export const hullClassByTons = (tons: number): HullClass =>
  tons < 100 ? "fighter" : tons < 2000 ? "frigate" : tons < 20_000 ? "cruiser" : "capital";

/** A hull of 0 is a placeholder, and could never be shot at. */
export function setHull(record: ActorRecord, value: number, max: number, fallback: number): void {
  if (max > 0) record.system.hp = { value: Math.min(value, max), max };
  else guess(record, "hp", fallback);
}

export function setShipHull(record: ActorRecord, hullClass: HullClass, value: number, max: number): void {
  record.system.hullClass = hullClass;
  setHull(record, value, max, HULL_HP[hullClass]);
  guess(record, "protection", defaultProtection(hullClass));
}

/** Our holds follow from cargo space, so a stated hold becomes that much of it. */
export function addHold(record: ActorRecord, hullClass: HullClass, tons: number): void {
  const system = { mass: exact(tons / cargoTons(1, hullClass)), gives: { holdPercent: 100 } };
  if (tons > 0) record.items.push({ name: "", nameKey: "cargoSpace", type: "fitting", system });
}

export function guessVehicle(record: ActorRecord, tl: number): void {
  const kind = classify(record.name, [
    ["gravtank", /grav ?tank/i],
    ["tank", /tank(?!er)/i],
    ["military", /apc|ifv|afv|armou?red|military|gunship|attack|assault/i],
  ] as const);
  const flies = /\bair|flyer|copter|plane\b|\bjet|gunship/i.test(record.name);
  guess(record, "frame", kind?.endsWith("tank") ? "tank" : flies ? "aircraft" : "ground");
  guess(
    record,
    "protection",
    tl >= 4 && kind === "tank" ? "gravtank" : tl < 4 && kind === "military" ? "vehicle" : (kind ?? "vehicle"),
  );
}
