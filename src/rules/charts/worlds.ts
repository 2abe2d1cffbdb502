import { Refusal } from "../refusal.js";

export const PORTS = ["A", "B", "C", "D", "E", "X"] as const;
export type Port = (typeof PORTS)[number];

export const WORLD_TRAITS = [
  "farming",
  "mining",
  "industrial",
  "highTech",
  "crowded",
  "rich",
  "frontier",
  "harsh",
] as const;
export type WorldTrait = (typeof WORLD_TRAITS)[number];
export const MOST_WORLD_TRAITS = 3;

export const ZONES = ["safe", "amber", "red"] as const;
export type Zone = (typeof ZONES)[number];

const MOST_WORLDS = 2000;

export interface World {
  name: string;
  port: Port;
  tl: number;
  traits: WorldTrait[];
  gasGiant: boolean;
  zone: Zone;
  hidden: boolean;
  text: string;
  /** For the GM. */
  notes: string;
}

export const BLANK_WORLD: Readonly<World> = {
  name: "",
  port: "X",
  tl: 3,
  traits: [],
  gasGiant: false,
  zone: "safe",
  hidden: false,
  text: "",
  notes: "",
};

export interface Facilities {
  size: number;
  /** A load costs so many times the usual price. 0 is no fuel. */
  fuel: number;
  repairs: boolean;
  shop: boolean;
  fittings: boolean;
}

export const FACILITIES: Record<Port, Facilities> = {
  A: { size: 5, fuel: 1, repairs: true, shop: true, fittings: true },
  B: { size: 4, fuel: 1, repairs: true, shop: true, fittings: true },
  C: { size: 3, fuel: 1, repairs: true, shop: true, fittings: false },
  D: { size: 2, fuel: 1, repairs: false, shop: true, fittings: false },
  E: { size: 1, fuel: 2, repairs: false, shop: true, fittings: false },
  X: { size: 0, fuel: 0, repairs: false, shop: false, fittings: false },
};

/** An empty hex has what a world with no port has. */
export const facilitiesAt = (world: Pick<World, "port"> | null | undefined): Facilities =>
  FACILITIES[world?.port ?? "X"];

/** The digits of a UWP. One that is unknown is NaN, which fits nothing. */
export interface Profile {
  size: number;
  atmosphere: number;
  water: number;
  population: number;
  tl: number;
}

export function traitsFromProfile({ size, atmosphere, water, population, tl }: Profile): WorldTrait[] {
  if (!(population > 0)) return [];
  const within = (value: number, least: number, most: number) => value >= least && value <= most;
  const fits: Record<WorldTrait, boolean> = {
    farming: within(atmosphere, 4, 9) && within(water, 4, 8) && within(population, 5, 7),
    mining: size === 0 || atmosphere <= 1,
    industrial: population >= 9 && [0, 1, 2, 4, 7, 9].includes(atmosphere),
    highTech: tl >= 12,
    crowded: population >= 9,
    rich: [6, 8].includes(atmosphere) && within(population, 6, 8),
    frontier: population <= 4,
    harsh: [2, 3].includes(atmosphere) || atmosphere >= 10 || water === 0,
  };
  const traits = WORLD_TRAITS.filter((trait) => fits[trait]).slice(0, MOST_WORLD_TRAITS);
  return traits.length > 0 ? traits : [population <= 6 ? "frontier" : "crowded"];
}

export function mustBeFewWorlds(count: number): void {
  if (count > MOST_WORLDS) throw new Refusal("tooManyWorlds", { limit: MOST_WORLDS });
}
