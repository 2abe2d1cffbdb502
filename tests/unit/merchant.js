// A seeded bot that plays a free merchant for a year, by the rules' own functions. It loads only for its next port.
import { hexesAround, SUBSECTOR } from "../../src/rules/charts/hexes.js";
import { FACILITIES } from "../../src/rules/charts/worlds.js";
import { dieFor } from "../../src/rules/dice.js";
import {
  freightDue,
  JUMP_TARGET,
  jumpOutcome,
  lifeSupportCost,
  newChart,
  VOYAGE_RATES,
} from "../../src/rules/index.js";
import { shipBill } from "../../src/rules/money.js";
import { COMMODITIES } from "../../src/rules/trade/goods.js";
import {
  HAGGLE_TARGET,
  marginAfter,
  PERIOD_DAYS,
  pricesAt,
  tonsInPeriod,
  trafficBetween,
  usualOffer,
  WEEK_DAYS,
} from "../../src/rules/trade/market.js";

/** The Kestrel, with a crew of four whose pilot and trader each throw at +2. */
export const SHIP = { cost: 775_000, hold: 120, berths: 2, crew: 4, dm: 2, purse: 20_000 };
const YEAR = 360;
const { jumpDays, fare, freight, fuel, lifeSupport } = VOYAGE_RATES;

const support = (people, days) => lifeSupportCost(people, days, lifeSupport, {});
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** The ports of a new chart, each with its neighbours. */
export function portsOf(seed) {
  const ports = Object.entries(newChart(seed).worlds)
    .filter(([, { port, zone }]) => port !== "X" && zone !== "red")
    .map(([hex, world]) => ({ ...world, hex, key: `${seed}-${hex}` }));
  for (const port of ports)
    port.neighbours = ports.filter(({ hex }) => hexesAround(port.hex, 1, SUBSECTOR).includes(hex));
  return ports;
}

class Merchant {
  day = 0;
  credits = SHIP.purse;
  cargo = new Map();
  #dealt = new Map();

  constructor(seed, port, trades) {
    Object.assign(this, { die: dieFor("merchant", seed), port, trades });
  }

  get week() {
    return Math.floor(this.day / WEEK_DAYS);
  }

  #effect(target) {
    return this.die(6) + this.die(6) + SHIP.dm - target;
  }

  #key(side, goods, port, day) {
    return [side, goods, port.hex, Math.floor(day / PERIOD_DAYS)].join();
  }

  #left(side, goods, port = this.port, day = this.day) {
    return tonsInPeriod(goods, port) - (this.#dealt.get(this.#key(side, goods, port, day)) ?? 0);
  }

  #deal(side, goods, tons, price) {
    const [key, sign] = [this.#key(side, goods, this.port, this.day), side === "buy" ? 1 : -1];
    this.#dealt.set(key, (this.#dealt.get(key) ?? 0) + tons);
    this.cargo.set(goods, (this.cargo.get(goods) ?? 0) + sign * tons);
    this.credits -= sign * tons * price;
  }

  /** Fills the hold for one neighbour, with the best profit for a ton first. */
  #loadFor(to, margin) {
    const { lots, passengers } = trafficBetween(this.port, to, this.week);
    const people = Math.min(passengers, SHIP.berths);
    const load = {
      to,
      people,
      buys: [],
      income: people * fare,
      gain: people * (fare - support(1, jumpDays)) - FACILITIES[to.port].fuel * fuel,
    };
    const wares = (this.trades ? COMMODITIES : [])
      .map((goods) => ({ goods, price: pricesAt(goods, this.port, this.week, margin).buy }))
      .filter(({ price }) => price !== null)
      .map((ware) => ({ ...ware, profit: usualOffer(ware.goods, to) - ware.price }));
    const choices = [...wares, ...lots.map((tons) => ({ tons, profit: freight }))]
      .filter(({ profit }) => profit > 0)
      .sort((a, b) => b.profit - a.profit || b.tons - a.tons);
    let [room, purse] = [SHIP.hold - total([...this.cargo.values()]), Math.max(0, this.credits)];
    for (const { goods, price, profit, tons: lot } of choices) {
      const tons = goods
        ? Math.max(
            0,
            Math.min(
              room,
              Math.floor(purse / price),
              this.#left("buy", goods),
              this.#left("sell", goods, to, this.day + jumpDays) - (this.cargo.get(goods) ?? 0),
            ),
          )
        : lot <= room
          ? lot
          : 0;
      if (goods) load.buys.push([goods, tons, price]);
      else load.income += freightDue(tons, 1, freight);
      room -= tons;
      purse -= tons * (price ?? 0);
      load.gain += tons * profit;
    }
    return load;
  }

  /** Sells, loads for the best of some ports, and jumps. */
  sail(choices) {
    const margin = marginAfter(this.trades ? this.#effect(HAGGLE_TARGET) : null);
    for (const [goods, held] of this.cargo)
      this.#deal(
        "sell",
        goods,
        Math.min(held, this.#left("sell", goods)),
        pricesAt(goods, this.port, this.week, margin).sell,
      );
    if (this.day >= YEAR) return false;
    const [{ to, people, buys, income }] = choices
      .map((port) => this.#loadFor(port, margin))
      .sort((a, b) => b.gain - a.gain);
    for (const buy of buys) this.#deal("buy", ...buy);
    const { days } = jumpOutcome(jumpDays, this.#effect(JUMP_TARGET));
    const bills = ["mortgage", "upkeep"]
      .map((kind) => shipBill(kind, SHIP.cost))
      .map((bill) => bill.amount * (Math.floor((this.day + days) / bill.days) - Math.floor(this.day / bill.days)));
    this.credits += income - support(SHIP.crew + people, days) - total(bills) - FACILITIES[to.port].fuel * fuel;
    this.day += days;
    this.port = to;
    return true;
  }
}

/** What a year gains. With a `pair` of ports, it only shuttles between them. */
export function playYear(seed, { trades, pair }) {
  const ports = portsOf(seed);
  const merchant = new Merchant(
    seed,
    pair?.[0] ?? ports.find(({ port, neighbours }) => port === "A" && neighbours.length > 0),
    trades,
  );
  while (merchant.sail(pair ? pair.filter(({ hex }) => hex !== merchant.port.hex) : merchant.port.neighbours));
  return merchant.credits - SHIP.purse;
}
