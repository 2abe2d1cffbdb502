import { facilitiesAt, type World } from "../charts/worlds.js";
import { dieFor } from "../dice.js";
import { type Commodity, GOODS, isMadeBy, isWantedBy } from "./goods.js";

export const WEEK_DAYS = 7;
export const PERIOD_DAYS = 28;

/** All in percent. */
const DEMAND = { made: 70, wanted: 130, neither: 100 };
const SWING = 10;
const USUAL_MARGIN = 10;
const NARROWEST_MARGIN = 2;

/** Credits' worth of each kind of goods, for each point of a port's size, in a period. */
const APPETITE = 3000;

export const HAGGLE_TARGET = 8;

/** A world as a market. `key` names it and its chart, and fixes all that looks like chance. */
export interface Harbour extends Pick<World, "port" | "traits"> {
  key: string;
}

export interface Prices {
  /** Null where the goods are not made. */ buy: number | null;
  sell: number;
}

/** Null is a ship that has not haggled. */
export const marginAfter = (effect: number | null): number =>
  effect === null || effect < 0 ? USUAL_MARGIN : Math.max(NARROWEST_MARGIN, USUAL_MARGIN - 2 * (1 + effect));

function pricesWith(goods: Commodity, world: Pick<World, "traits">, swing: number, margin: number): Prices {
  const isMade = isMadeBy(goods, world);
  const demand = isMade ? DEMAND.made : isWantedBy(goods, world) ? DEMAND.wanted : DEMAND.neither;
  const withMargin = (percent: number) => (GOODS[goods].price * demand * (100 + swing) * (100 + percent)) / 100 ** 3;
  return { buy: isMade ? Math.ceil(withMargin(margin)) : null, sell: Math.floor(withMargin(-margin)) };
}

/** Credits for a ton, in one week of the clock. */
export const pricesAt = (goods: Commodity, harbour: Harbour, week: number, margin = USUAL_MARGIN): Prices =>
  pricesWith(goods, harbour, dieFor(harbour.key, goods, week)(2 * SWING + 1) - SWING - 1, margin);

/** What a ton fetches at a world, as a crew knows it from afar. */
export const usualOffer = (goods: Commodity, world: Pick<World, "traits">): number =>
  pricesWith(goods, world, 0, USUAL_MARGIN).sell;

/** The tons that a port sells one ship in a period, and the tons that it buys. */
export const tonsInPeriod = (goods: Commodity, world: Pick<World, "port">): number =>
  Math.floor((facilitiesAt(world).size * APPETITE) / GOODS[goods].price);

/** What waits at one port for another in one week: the tons of each lot of freight, and how many passengers. */
export function trafficBetween(from: Harbour, to: Harbour, week: number): { lots: number[]; passengers: number } {
  const die = dieFor(from.key, to.key, week);
  const size = Math.min(facilitiesAt(from).size, facilitiesAt(to).size);
  return { lots: Array.from({ length: size }, () => die(3) * 10), passengers: die(size + 1) - 1 };
}
