import { fittingTotals, HULL_CLASSES, type HullClass } from "../../rules/craft.js";
import { choice, count, decimal, flag, group, integer, optionalChoice } from "../fields.js";
import { StackModel, stackSchema } from "./base.js";

const fittingSchema = () => ({
  ...stackSchema(),
  cost: decimal(0, { min: 0 }),
  power: decimal(0, { min: 0 }),
  mass: decimal(0, { min: 0 }),
  scalesCost: flag(),
  scalesPower: flag(),
  scalesMass: flag(),
  /** The hull that it was paid for on, once it has moved to another. */
  boughtFor: optionalChoice(HULL_CLASSES),
  minClass: choice(HULL_CLASSES, "fighter"),
  maxClass: choice(HULL_CLASSES, "capital"),
  /** Each unit houses one ship of this class or smaller. */
  bay: optionalChoice(HULL_CLASSES),
  /** What each unit does to its ship. */
  gives: group({
    ac: integer(),
    hp: integer(),
    speed: integer(),
    crewPercent: count(),
    apReduction: count(),
    /** How much of its mass becomes hold: 100 for plain cargo space. */
    holdPercent: count(),
    /** Carried vehicles take half their tons. */
    racks: flag(),
  }),
  voyage: group({
    jumpRating: count(),
    /** On a charted route. */
    jumpDm: integer(),
    /** Loads that each unit adds to the tank. */
    fuel: count(),
    scoops: flag(),
    /** Halves life support. */
    stores: flag(),
    /** Removes life support. */
    food: flag(),
  }),
});

export class FittingData extends StackModel<ReturnType<typeof fittingSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item"];

  static override defineSchema() {
    return fittingSchema();
  }

  totalsOn(hullClass: HullClass): { cost: number; power: number; mass: number; hardpoints: number } {
    return { ...fittingTotals(this, hullClass), hardpoints: 0 };
  }
}

/** What a fitting's `boughtFor` becomes as it moves between two hulls. It is blank on the kind that it was paid for on. */
export function boughtFor(
  { system }: Item.OfType<"fitting">,
  from: HullClass | "",
  to: HullClass | "",
): HullClass | "" {
  const first = system.boughtFor || from;
  return system.scalesCost && first !== to ? first : "";
}
