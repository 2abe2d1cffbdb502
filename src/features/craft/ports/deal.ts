import { headcount } from "../../../data/actors/crew.js";
import { BLANK_LOT } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import { locationName, worldKey } from "../../../foundry/charts.js";
import { nameOf } from "../../../foundry/map/names.js";
import { isRecord } from "../../../foundry/migrations/source.js";
import { t } from "../../../foundry/text/i18n.js";
import { commodityName } from "../../../foundry/text/labels.js";
import { exact } from "../../../rules/craft.js";
import { sum } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ShipSystem } from "../../../rules/ship-systems.js";
import { COMMODITIES, type Commodity } from "../../../rules/trade/goods.js";
import type { CardOf } from "../../../state/card.js";
import type { Draft } from "../../../state/draft.js";
import { oneOf, wholeNumber } from "../../../state/guards.js";
import { mustHaveRoom } from "../../inventory/index.js";
import { type Charge, postTrade, type Trade } from "../../trade/index.js";
import { goodsName, takeFromLot } from "../cargo/actions.js";
import { type Service, SERVICES, supplyService, supplySystem } from "../voyages/services.js";
import { type Booking, lotsOf, type Market, openMarket, tonsHeld } from "./market.js";
import { passengerName } from "./passengers.js";

// One basket at a port. It goes through whole, or not at all.

export interface Deal {
  /** Tons, by goods. */
  buy: Partial<Record<Commodity, number>>;
  sell: Partial<Record<Commodity, number>>;
  /** The keys of bookings. */
  take: string[];
  /** Loads of fuel, and hit points. */
  services: Partial<Record<Service, number>>;
  systems: ShipSystem[];
}

export const emptyDeal = (): Deal => ({ buy: {}, sell: {}, take: [], services: {}, systems: [] });

const ordersIn = (tons: Deal["buy"]): [Commodity, number][] =>
  COMMODITIES.flatMap((goods): [Commodity, number][] => (tons[goods] ? [[goods, tons[goods]]] : []));

function sell(draft: Draft, market: Market, goods: Commodity, tons: number): { charge: Charge; profit: number } {
  const { ship, location } = market;
  const { sell: price, takes } = market.stall(goods);
  const details = { goods: commodityName(goods), name: nameOf(ship), place: locationName(location) };
  if (tons > tonsHeld(ship, goods)) throw new Refusal("notAboard", { ...details, tons: tonsHeld(ship, goods) });
  if (tons > takes) throw new Refusal("portTakes", { ...details, tons: takes });
  let left = tons;
  let cost = 0;
  for (const [id, { amount }] of lotsOf(ship, goods)) {
    const taken = Math.min(left, amount);
    if (taken > 0) cost += takeFromLot(draft, ship, id, taken);
    left = exact(left - taken);
  }
  return {
    charge: { name: goodsName(details.goods, tons), quantity: -1, credits: tons * price },
    profit: tons * price - cost,
  };
}

/** They join the lot that was bought at ports before, unless it has been set aside for somewhere. */
function buy(draft: Draft, market: Market, goods: Commodity, tons: number): Charge {
  const { buy: price, onSale } = market.stall(goods);
  const name = commodityName(goods);
  const details = { goods: name, place: locationName(market.location) };
  if (price === null) throw new Refusal("notMadeHere", details);
  if (tons > onSale) throw new Refusal("portSells", { ...details, tons: onSale });
  const held = market.ship.system.cargo[goods];
  const joins = held?.goods === goods && held.destination === "" && held.freight === 0;
  if (joins) {
    draft.set(`cargo.${goods}.amount`, exact(held.amount + tons));
    draft.set(`cargo.${goods}.paid`, held.paid + tons * price);
  } else
    draft.set(`cargo.${held ? foundry.utils.randomID() : goods}`, {
      ...BLANK_LOT,
      name,
      goods,
      amount: tons,
      paid: tons * price,
    });
  return { name: goodsName(name, tons), quantity: 1, credits: -tons * price };
}

export const bookingName = ({ tons, who }: Booking): string =>
  tons > 0 ? goodsName(t("Port.freight"), tons) : passengerName(who);

function takeOn(draft: Draft, booking: Booking): Charge {
  const { to, tons, who, credits } = booking;
  const bound = { world: worldKey(to), destination: locationName(to) };
  const id = foundry.utils.randomID();
  if (tons > 0)
    draft.set(`cargo.${id}`, { ...BLANK_LOT, ...bound, name: t("Port.freight"), amount: tons, freight: credits });
  else draft.set(`fares.${id}`, { ...bound, who, credits, removed: false });
  return {
    name: t("Port.booked", { what: bookingName(booking), destination: bound.destination }),
    quantity: 1,
    credits: 0,
  };
}

export const bookingsIn = ({ bookings }: Market, { take }: Deal): Booking[] =>
  bookings.filter(({ key }) => take.includes(key));

/** The tons and the berths that a basket takes up, less those that it frees. */
export function roomFor(market: Market, deal: Deal): { tons: number; berths: number } {
  const bookings = bookingsIn(market, deal);
  return {
    tons: sum([...Object.values(deal.buy), ...bookings.map(({ tons }) => tons)]) - sum(Object.values(deal.sell)),
    berths: bookings.filter(({ tons }) => tons === 0).length,
  };
}

/** Puts a basket on a draft, and returns what it comes to. It does not look at the ship's room or its purse. */
export function priceDeal(draft: Draft, market: Market, deal: Deal): Trade {
  const { ship, location } = market;
  const bookings = bookingsIn(market, deal);
  if (bookings.length < deal.take.length) throw new Refusal("offerGone");
  const both = COMMODITIES.find((goods) => deal.buy[goods] && deal.sell[goods]);
  if (both) throw new Refusal("bothWays", { goods: commodityName(both) });
  const sales = ordersIn(deal.sell).map(([goods, tons]) => sell(draft, market, goods, tons));
  const charges = [
    ...sales.map(({ charge }) => charge),
    ...ordersIn(deal.buy).map(([goods, tons]) => buy(draft, market, goods, tons)),
    ...bookings.map((booking) => takeOn(draft, booking)),
    ...SERVICES.flatMap((service) =>
      deal.services[service] ? supplyService(draft, ship, service, { units: deal.services[service] }) : [],
    ),
    ...deal.systems.map((system) => supplySystem(draft, ship, system)),
  ];
  // Every owner reads the account, so it does not name the end of a secret jump.
  const place = ship.system.place.secret ? "" : locationName(location);
  return {
    occasion: "port",
    place,
    charges,
    ...(sales.length > 0 && { profit: sum(sales.map(({ profit }) => profit)) }),
  };
}

export function mustFitDeal(market: Market, deal: Deal): void {
  const { ship } = market;
  const { tons, berths } = roomFor(market, deal);
  if (tons > 0) mustHaveRoom(ship, tons);
  const free = Math.max(0, ship.system.crew.max - headcount(ship));
  if (berths > free) throw new Refusal("noBerth", { name: nameOf(ship), free });
}

export const trade = (ship: Starship, deal: Deal): Promise<CardOf<"trade">> =>
  postTrade(ship, (draft) => {
    const market = openMarket(ship);
    const priced = priceDeal(draft, market, deal);
    if (priced.charges.length === 0) throw new Refusal("emptyBasket", { name: nameOf(ship) });
    mustFitDeal(market, deal);
    market.record(draft, foundry.utils.randomID(), { bought: deal.buy, sold: deal.sell, taken: deal.take });
    return priced;
  });

/** Reads a macro's tons by goods. */
export function readTons(given: unknown = {}): Deal["buy"] {
  if (!isRecord(given)) throw new Refusal("notOptions");
  const tons: Deal["buy"] = {};
  for (const [name, amount] of Object.entries(given)) {
    const goods = oneOf(COMMODITIES, name);
    tons[goods] = (tons[goods] ?? 0) + wholeNumber(amount, 0);
  }
  return tons;
}
