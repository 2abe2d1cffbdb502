/** What a scene's unit of distance is, in whatever language its GM wrote it. */

import { searchable } from "../../rules/formula.js";
import { CONFIGURATION } from "../config.js";

const METRES = { meter: 1, kilometer: 1000, foot: 0.3048, yard: 0.9144, mile: 1609.344 };
const LANGUAGES = "en en-GB es fr de it pt nl pl ru sv cs fi hu tr ja ko zh".split(" ");
/** Between them, these counts give each plural form. */
const COUNTS = [1, 2, 5];

const known = new Map<string, number | null>();

function isNameOf(unit: string, language: string, name: string): boolean {
  return (["short", "long"] as const).some((unitDisplay) => {
    const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay });
    const parts = COUNTS.flatMap((count) => format.formatToParts(count));
    return parts.some(({ type, value }) => type === "unit" && searchable(value) === name);
  });
}

function lookUp(name: string): number | null {
  for (const language of [...LANGUAGES, game.i18n.lang])
    for (const [unit, metres] of Object.entries(METRES)) if (isNameOf(unit, language, name)) return metres;
  return null;
}

/** Metres in one unit of a scene, or null for a unit such as parsecs, which says nothing about range. */
export function metresPerUnit(units: string): number | null {
  const name = searchable(units);
  const listed = Object.entries(CONFIGURATION.distanceUnits).find(([unit]) => searchable(unit) === name);
  if (listed) return listed[1];
  if (!known.has(name)) known.set(name, lookUp(name));
  return known.get(name) ?? null;
}
