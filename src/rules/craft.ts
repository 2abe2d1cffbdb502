import type { Protection } from "./damage.js";
import { modifier, type Modifier, unlessZero } from "./modifiers.js";

export const HULL_CLASSES = ["fighter", "frigate", "cruiser", "capital"] as const;
export type HullClass = (typeof HULL_CLASSES)[number];

// prettier-ignore
export const HULL_MULTIPLIERS: Record<HullClass, { cost: number; size: number; tons: number }> = {
  fighter: { cost: 1,   size: 1, tons: 2 },
  frigate: { cost: 10,  size: 2, tons: 20 },
  cruiser: { cost: 25,  size: 3, tons: 200 },
  capital: { cost: 100, size: 4, tons: 2000 },
};

export const defaultProtection = (hullClass: HullClass): Protection =>
  hullClass === "fighter" ? "vehicle" : "capital";

export const fitsHull = (minClass: HullClass, hullClass: HullClass): boolean =>
  HULL_CLASSES.indexOf(hullClass) >= HULL_CLASSES.indexOf(minClass);

/** Removes binary noise, so that 1.1 x 10 is 11 and is not rounded up to 12. */
export const exact = (value: number): number => Number(value.toPrecision(12));

export interface Fitting {
  cost?: number;
  power?: number;
  mass?: number;
  scalesCost?: boolean;
  scalesPower?: boolean;
  scalesMass?: boolean;
  quantity?: number;
}

/** What a fitting takes on a hull. Each marked product is rounded up for one unit, before quantity. */
export function fittingTotals(fitting: Fitting, hullClass: HullClass): { cost: number; power: number; mass: number } {
  const { cost, size } = HULL_MULTIPLIERS[hullClass];
  const totalOf = (value = 0, scales = false, multiplier = 1) =>
    exact((scales ? Math.ceil(exact(value * multiplier)) : value) * (fitting.quantity ?? 1));
  return {
    cost: totalOf(fitting.cost, fitting.scalesCost, cost),
    power: totalOf(fitting.power, fitting.scalesPower, size),
    mass: totalOf(fitting.mass, fitting.scalesMass, size),
  };
}

export const cargoTons = (mass: number, hullClass: HullClass): number => exact(mass * HULL_MULTIPLIERS[hullClass].tons);

export const VEHICLE_FRAMES = ["ground", "tank", "aircraft"] as const;
export type VehicleFrame = (typeof VEHICLE_FRAMES)[number];

export const LOADING_TONS: Record<VehicleFrame, number> = { ground: 10, tank: 25, aircraft: 50 };

/** Gear in a hold weighs about ten kilograms for each slot. */
export const SLOTS_TO_A_TON = 100;

export const vehicleAcModifiers = (moving: boolean, driverPilot: number): Modifier[] =>
  moving ? unlessZero("driver", driverPilot) : [modifier("stationary", -4)];

export const FLIGHT_STATES = ["grounded", "hovering", "low", "inRange", "space"] as const;
export type FlightState = (typeof FLIGHT_STATES)[number];

/** A ship's AC against attacks from the ground. Null: it cannot be missed. */
export const flightAc = (flight: FlightState, hullAc: number): number | null =>
  ({ grounded: null, hovering: 10, low: 15, inRange: 20, space: hullAc })[flight];

/** How many d6 small arms deal to a capital hull. DR is not subtracted from them. */
export const sustainedFireDice = (minutes: number, tl: number): number => (tl >= 4 ? Math.floor(minutes / 10) : 0);

export const BATTERY = { targets: [8, 9, 10], rounds: 3, damage: "2d10", ap: 20 } as const;
