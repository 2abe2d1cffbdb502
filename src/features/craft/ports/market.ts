import type { Dealing, Lot } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import { type Location, locationAt, locationName, mustBeCharted, worldKey } from "../../../foundry/charts.js";
import { nameOf } from "../../../foundry/map/names.js";
import { hexDistance, hexesAround } from "../../../rules/charts/hexes.js";
import { facilitiesAt } from "../../../rules/charts/worlds.js";
import { exact } from "../../../rules/craft.js";
import { dieFor, shuffled } from "../../../rules/dice.js";
import { sum } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import type { Commodity } from "../../../rules/trade/goods.js";
import {
  type Harbour,
  marginAfter,
  PERIOD_DAYS,
  type Prices,
  pricesAt,
  tonsInPeriod,
  trafficBetween,
  WEEK_DAYS,
} from "../../../rules/trade/market.js";
import { freightDue } from "../../../rules/voyage.js";
import type { Draft } from "../../../state/draft.js";
import { dateAboard } from "../../../state/waiting.js";
import { placeOf } from "../../chases/index.js";
import { BOOKS } from "../../trade/index.js";
import { PASSENGER_COUNT } from "./passengers.js";

// What a port offers one ship now. It writes nothing.

export interface Stall extends Prices {
  /** Tons that are left in this period. */ onSale: number;
  takes: number;
}

/** A lot of freight, or with no tons a passenger. */
export interface Booking {
  key: string;
  to: Location;
  hexes: number;
  tons: number;
  who: number;
  credits: number;
}

const harbourAt = (location: Location): Harbour => ({
  port: "X",
  traits: [],
  ...location.world,
  key: worldKey(location),
});

const periodOf = (week: number): number => Math.floor((week * WEEK_DAYS) / PERIOD_DAYS);

export class Market {
  readonly location: Location;
  readonly week: number;
  readonly #harbour: Harbour;

  constructor(readonly ship: Starship) {
    this.location = mustBeCharted(ship);
    this.#harbour = harbourAt(this.location);
    // By the ship's own date, because the clock may be waiting for the GM.
    this.week = Math.floor(dateAboard(ship) / DAY_SECONDS / WEEK_DAYS);
  }

  get isOpen(): boolean {
    return facilitiesAt(this.location.world).size > 0;
  }

  get #dealings(): Dealing[] {
    return Object.values(this.ship.system.dealings).filter(
      ({ world, week }) => world === this.#harbour.key && periodOf(week) === periodOf(this.week),
    );
  }

  get #thisWeek(): Dealing[] {
    return this.#dealings.filter(({ week }) => week === this.week);
  }

  /** The Effect of this week's haggle, or null before it. */
  get haggle(): number | null {
    return this.#thisWeek.find(({ haggle }) => haggle !== null)?.haggle ?? null;
  }

  stall(goods: Commodity): Stall {
    const prices = pricesAt(goods, this.#harbour, this.week, marginAfter(this.haggle));
    const left = (side: "bought" | "sold") =>
      Math.max(0, tonsInPeriod(goods, this.#harbour) - sum(this.#dealings.map((dealing) => dealing[side][goods] ?? 0)));
    return { ...prices, onSale: prices.buy === null ? 0 : left("bought"), takes: left("sold") };
  }

  /** The ports within some hexes, nearest first. */
  portsWithin(reach: number): (Location & { hexes: number })[] {
    const { chart, hex } = this.location;
    return hexesAround(hex, reach, chart.system)
      .map((other) => ({ ...locationAt(chart, other), hexes: hexDistance(hex, other) }))
      .filter(({ world }) => facilitiesAt(world).size > 0)
      .sort((a, b) => a.hexes - b.hexes);
  }

  /** This week's freight and passengers, without those that the ship has taken. */
  get bookings(): Booking[] {
    const { jumpRating, rates } = this.ship.system;
    const travellers = shuffled([...Array(PASSENGER_COUNT).keys()], dieFor(this.#harbour.key, this.week));
    const taken = this.#thisWeek.flatMap((dealing) => dealing.taken);
    let drawn = 0;
    const all = this.portsWithin(jumpRating ?? 0).flatMap(({ hexes, ...to }) => {
      const { lots, passengers } = trafficBetween(this.#harbour, harbourAt(to), this.week);
      return [
        ...lots.map((tons, index) => ({
          key: `${worldKey(to)}-${this.week}f${index}`,
          to,
          hexes,
          tons,
          who: 0,
          credits: freightDue(tons, hexes, rates.freight),
        })),
        ...Array.from({ length: passengers }, (_, index) => ({
          key: `${worldKey(to)}-${this.week}p${index}`,
          to,
          hexes,
          tons: 0,
          who: travellers[drawn++ % PASSENGER_COUNT] ?? 0,
          credits: hexes * rates.fare,
        })),
      ];
    });
    return all.filter(({ key }) => !taken.includes(key));
  }

  /** Notes a deal on the ship, and forgets those of periods that are over. */
  record(draft: Draft, id: string, deal: Partial<Dealing>): void {
    draft.exclusive(BOOKS);
    draft.usePlace();
    for (const [old, { week }] of Object.entries(this.ship.system.dealings))
      if (periodOf(week) < periodOf(this.week)) draft.remove(`dealings.${old}`, { removed: true });
    draft.set(`dealings.${id}`, {
      world: this.#harbour.key,
      week: this.week,
      bought: {},
      sold: {},
      taken: [],
      haggle: null,
      removed: false,
      ...deal,
    });
  }
}

export function openMarket(ship: Starship): Market {
  const market = new Market(ship);
  if (placeOf(ship)) throw new Refusal("notInPort", { name: nameOf(ship) });
  if (!market.isOpen) throw new Refusal("noMarket", { place: locationName(market.location) });
  return market;
}

/** The lots of some goods that are the ship's own to sell. */
export const lotsOf = ({ system }: Starship, goods: Commodity): [id: string, lot: Lot][] =>
  system.lots.filter(([, lot]) => lot.goods === goods && lot.freight === 0);

export const tonsHeld = (ship: Starship, goods: Commodity): number =>
  Math.floor(exact(sum(lotsOf(ship, goods).map(([, { amount }]) => amount))));
