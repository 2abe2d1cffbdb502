import { headcount } from "../../../data/actors/crew.js";
import { type AnyActor, creditsOf } from "../../../data/lookup.js";
import { explain, formatNumber, t } from "../../../foundry/text/i18n.js";
import { creditsText, priceText } from "../../../foundry/text/labels.js";
import { exact } from "../../../rules/craft.js";
import { byKey } from "../../../rules/keys.js";
import { clamp, sum } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { COMMODITIES, type Commodity } from "../../../rules/trade/goods.js";
import { Draft } from "../../../state/draft.js";
import { budgetChip, type Button, type Chip, present } from "../../../ui/widgets.js";
import { book, type Charge, totalOf } from "../../trade/index.js";
import { markupOn, quoteFor, type Service, SERVICES } from "../voyages/services.js";
import { bookingsIn, type Deal, mustFitDeal, priceDeal, roomFor } from "./deal.js";
import { type Market, tonsHeld } from "./market.js";
import type { Counter, PortAction } from "./view.js";

// The basket of a port's window.

/** What a basket comes to, and why it cannot go through, if it cannot. */
function tryDeal({ market, deal }: Counter): { charges: Charge[]; problem: string } {
  const draft = new Draft<AnyActor>(market.ship);
  let charges: Charge[] = [];
  try {
    ({ charges } = priceDeal(draft, market, deal));
    mustFitDeal(market, deal);
    book(draft, "", charges);
    return { charges, problem: "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { charges, problem: explain(error) };
  }
}

const creditsAfter = (counter: Counter): number => creditsOf(counter.market.ship) + totalOf(tryDeal(counter).charges);

/** As much fuel or repair as the ship lacks and the purse allows. */
export function mostUnits(counter: Counter, service: Service): number {
  const { market, deal } = counter;
  const { units, price } = quoteFor(market.ship, service);
  const credits = creditsAfter({ ...counter, deal: { ...deal, services: { ...deal.services, [service]: 0 } } });
  return price > 0 ? clamp(Math.floor(credits / price), 1, units) : units;
}

/** As many tons as the port, the hold and the purse allow, beside the rest of the basket. */
export function mostTons(counter: Counter, side: "buy" | "sell", goods: Commodity): number {
  const { market, deal } = counter;
  const { ship } = market;
  const { buy, onSale, takes } = market.stall(goods);
  if (side === "sell") return Math.min(takes, tonsHeld(ship, goods));
  const rest = { ...deal, buy: { ...deal.buy, [goods]: 0 } };
  const credits = creditsAfter({ ...counter, deal: rest });
  const { hold, gearTons } = ship.system;
  const room = exact(hold.max - hold.value + (gearTons % 1)) - roomFor(market, rest).tons;
  return Math.max(0, Math.floor(Math.min(onSale, room, credits / (buy ?? Infinity))));
}

/** Drops whatever someone else has taken, or the week has ended, since it was put in. */
export function withinReach(market: Market, { buy, sell, take, services, systems }: Deal): Deal {
  const { ship, location, bookings } = market;
  const { tank, hp, broken, patched } = ship.system;
  const lacking = { refuel: tank.max - tank.value, repairs: hp.max - hp.value };
  return {
    buy: byKey(
      COMMODITIES.filter((goods) => buy[goods]),
      (goods) => Math.min(buy[goods] ?? 0, market.stall(goods).onSale),
    ),
    sell: byKey(
      COMMODITIES.filter((goods) => sell[goods]),
      (goods) => Math.min(sell[goods] ?? 0, market.stall(goods).takes, tonsHeld(ship, goods)),
    ),
    take: take.filter((key) => bookings.some((booking) => booking.key === key)),
    services: byKey(SERVICES, (service) =>
      markupOn(service, location) > 0 ? Math.min(services[service] ?? 0, lacking[service]) : 0,
    ),
    systems: systems.filter((system) => [...broken, ...patched].includes(system)),
  };
}

export function portBasket(counter: Counter): { chips: Chip[]; problem: string; buttons: Button<PortAction>[] } {
  const { market, deal } = counter;
  const { ship } = market;
  const { charges, problem } = tryDeal(counter);
  const { tons, berths } = roomFor(market, deal);
  const { hold, crew } = ship.system;
  const total = totalOf(charges);
  const later = sum(bookingsIn(market, deal).map(({ credits }) => credits));
  const label =
    total === 0 ? t("Port.takeOn") : t(total > 0 ? "Shop.receive" : "Shop.pay", { price: priceText(Math.abs(total)) });
  return {
    chips: present<Chip>(
      { label: t("Sheet.credits"), value: formatNumber(creditsOf(ship) + total) },
      budgetChip(t("Sheet.holdTons"), { value: exact(hold.value + tons), max: hold.max }),
      budgetChip(t("Port.berths"), { value: headcount(ship) + berths, max: crew.max }),
      later > 0 && { label: t("Port.onArrival"), value: creditsText(later), tone: "good" },
    ),
    problem,
    buttons: present<Button<PortAction>>(charges.length > 0 && { action: "pay", style: "main", label }),
  };
}
