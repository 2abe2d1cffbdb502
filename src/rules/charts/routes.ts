import TinyQueue from "tinyqueue";
import { jumpDays, type VOYAGE_RATES } from "../voyage.js";
import { type Cell, cellDistance, cellOf, cellsAround, type Grid, hexAt, isInGrid } from "./hexes.js";
import { facilitiesAt, type World } from "./worlds.js";

/** What a route needs to know of a ship. */
export interface Voyager {
  rating: number;
  fuel: number;
  tank: number;
  scoops: boolean;
  rates: Pick<Record<keyof typeof VOYAGE_RATES, number>, "jumpDays" | "scoopDays" | "fuel">;
  /** Credits of life support for a jump of some days. */
  upkeep(days: number): number;
}

export interface Chart extends Grid {
  worlds: Record<string, World>;
}

/** A jump to a hex, or one load of fuel that is taken on there. */
export interface RouteStep {
  action: "jump" | "buy" | "scoop";
  hex: string;
}

export interface Route {
  steps: RouteStep[];
  /** Where each jump ends. */
  hexes: string[];
  days: number;
  cost: number;
}

/** One way of getting to a hex with some fuel. */
interface Way {
  cell: Cell;
  fuel: number;
  days: number;
  cost: number;
  steps: number;
  /** How many of its jumps end in empty space. */
  adrift: number;
  /** The days so far, and the fewest that are still to come. */
  atBest: number;
  action: RouteStep["action"];
  before: Way | null;
}

const byMerit = (a: Way, b: Way): number =>
  a.atBest - b.atBest || a.cost - b.cost || a.steps - b.steps || a.adrift - b.adrift;

const slotOf = ({ column, row }: Cell): number => column * 100 + row;
const SLOTS = 100 * 100;

function routeOf(end: Way): Route {
  const steps: RouteStep[] = [];
  for (let way = end; way.before; way = way.before) steps.unshift({ action: way.action, hex: hexAt(way.cell) });
  return {
    steps,
    hexes: steps.flatMap(({ action, hex }) => (action === "jump" ? hex : [])),
    days: end.days,
    cost: end.cost,
  };
}

/** The way with the fewest days, and then the cheapest, by an A* search over hexes and loads of fuel. */
export function findRoute(chart: Chart, ship: Voyager, from: string, to: string): Route | null {
  const { rating, rates } = ship;
  const goal = cellOf(to);
  if (!isInGrid(goal, chart) || (rating < 1 && from !== to)) return null;
  const worlds = new Map(
    Object.entries(chart.worlds).flatMap(([hex, world]) => (world.hidden ? [] : [[Number(hex), world] as const])),
  );
  const daysFor = (hexes: number) => (hexes > 0 ? jumpDays(hexes, rating, rates.jumpDays) : 0);
  // Ways to one hex come up best first, so a later one matters only if it brings more fuel.
  const mostFuel = new Int16Array(SLOTS).fill(-1);
  const queued = new Map<number, Way>();
  const open = new TinyQueue<Way>([], byMerit);

  function offer(before: Way, action: Way["action"], cell: Cell, fuel: number, days: number, cost: number): void {
    if (fuel <= (mostFuel[slotOf(cell)] ?? -1)) return;
    const elapsed = before.days + days;
    const way = {
      cell,
      fuel,
      action,
      before,
      days: elapsed,
      cost: before.cost + cost,
      steps: before.steps + 1,
      adrift: before.adrift + Number(!worlds.has(slotOf(cell))),
      atBest: elapsed + daysFor(cellDistance(cell, goal)),
    };
    const state = fuel * SLOTS + slotOf(cell);
    const rival = queued.get(state);
    if (rival && byMerit(rival, way) <= 0) return;
    queued.set(state, way);
    open.push(way);
  }

  open.push({
    cell: cellOf(from),
    fuel: ship.fuel,
    days: 0,
    cost: 0,
    steps: 0,
    adrift: 0,
    atBest: 0,
    action: "jump",
    before: null,
  });
  for (let way = open.pop(); way; way = open.pop()) {
    const { cell, fuel } = way;
    if (slotOf(cell) === slotOf(goal)) return routeOf(way);
    if (fuel <= (mostFuel[slotOf(cell)] ?? -1)) continue;
    mostFuel[slotOf(cell)] = fuel;
    const world = worlds.get(slotOf(cell));
    // More loads than there are hexes to go cannot help, however large the tank.
    if (world && fuel < Math.min(ship.tank, chart.columns + chart.rows)) {
      if (facilitiesAt(world).fuel > 0) offer(way, "buy", cell, fuel + 1, 0, facilitiesAt(world).fuel * rates.fuel);
      if (world.gasGiant && ship.scoops) offer(way, "scoop", cell, fuel + 1, rates.scoopDays, 0);
    }
    for (const next of fuel > 0 ? cellsAround(cell, rating, chart) : []) {
      const days = daysFor(cellDistance(cell, next));
      if (worlds.get(slotOf(next))?.zone !== "red" || slotOf(next) === slotOf(goal))
        offer(way, "jump", next, fuel - 1, days, ship.upkeep(days));
    }
  }
  return null;
}

/** Why a ship has no route to a hex of its chart. */
export function whyNoRoute(chart: Chart, ship: Voyager, from: string, to: string): "noDrive" | "noFuel" | "redZones" {
  if (ship.rating < 1) return "noDrive";
  const calm = Object.entries(chart.worlds).map(([hex, world]) => [hex, { ...world, zone: "safe" as const }]);
  return findRoute({ ...gridOf(chart), worlds: Object.fromEntries(calm) }, ship, from, to) ? "redZones" : "noFuel";
}

const gridOf = ({ firstColumn, firstRow, columns, rows }: Grid): Grid => ({ firstColumn, firstRow, columns, rows });
