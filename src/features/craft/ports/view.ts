import { locationName } from "../../../foundry/charts.js";
import { nameOf } from "../../../foundry/map/names.js";
import { formatNumber, percent, plural, signed, t } from "../../../foundry/text/i18n.js";
import { choiceName, commodityName, factsText, listText, partsOf, priceText } from "../../../foundry/text/labels.js";
import { sum } from "../../../rules/modifiers.js";
import { COMMODITIES, type Commodity, isWantedBy } from "../../../rules/trade/goods.js";
import { tonsInPeriod, usualOffer } from "../../../rules/trade/market.js";
import type { ListRow, Section } from "../../../ui/sections.js";
import { type Button, type Maybe, present } from "../../../ui/widgets.js";
import { markupOn, quoteFor, SERVICES } from "../voyages/services.js";
import { bookingName, type Deal } from "./deal.js";
import { hagglerFor, planHaggle } from "./haggling.js";
import { lotsOf, type Market, tonsHeld } from "./market.js";
import { passengerName } from "./passengers.js";

// The lists of a port's window.

export type PortAction =
  "tons" | "most" | "book" | "service" | "system" | "haggle" | "collect" | "settle" | "scoop" | "pay" | "next";

type Part = Section<PortAction>;

/** What a user has put into a port's window. */
export interface Counter {
  market: Market;
  deal: Deal;
  /** The hex that prices are compared with, or blank for the best. */ next: string;
}

/** Prices are compared with those up to so many jumps away. */
const JUMPS_NEARBY = 2;

export const nearbyPorts = (market: Market) =>
  market.portsWithin(Math.max(1, market.ship.system.jumpRating ?? 0) * JUMPS_NEARBY);

/** Where some goods fetch most. Of two that pay alike, the nearer. It says so if that port would not take so many tons. */
function bestOffer(
  { market, next }: Counter,
  goods: Commodity,
  tons: number,
): { price: number; text: string } | undefined {
  const ports = nearbyPorts(market).filter(({ hex, world }) => (next ? hex === next : world?.zone !== "red"));
  const offers = ports.flatMap(({ world, hexes }) =>
    world ? { price: usualOffer(goods, world), place: world.name, hexes, takes: tonsInPeriod(goods, world) } : [],
  );
  const [best] = offers.sort((a, b) => b.price - a.price);
  return (
    best && {
      price: best.price,
      text: t(best.takes < tons ? "Port.fetchesFor" : "Port.fetches", {
        tons: formatNumber(best.takes),
        price: formatNumber(best.price),
        place: best.place,
        distance: plural("Voyage.hexes", best.hexes),
      }),
    }
  );
}

function tonsControls(
  { market, deal }: Counter,
  side: "buy" | "sell",
  goods: Commodity,
  max: number,
): Pick<ListRow<PortAction>, "fields" | "buttons"> {
  const details = { goods: commodityName(goods) };
  const key = `${side} ${goods}`;
  return market.ship.isOwner
    ? {
        fields: [
          {
            change: "tons",
            key,
            type: "amount",
            label: t(`Port.tonsTo.${side}`, details),
            value: deal[side][goods] ?? 0,
            min: 0,
            max,
          },
        ],
        buttons: [{ action: "most", key, text: t("Port.most"), label: t(`Port.mostTo.${side}`, details) }],
      }
    : {};
}

function goodsOnSale(counter: Counter): Maybe<Part> {
  const rows = COMMODITIES.flatMap((goods): ListRow<PortAction>[] => {
    const { buy, onSale } = counter.market.stall(goods);
    const best = buy === null ? undefined : bestOffer(counter, goods, onSale + tonsHeld(counter.market.ship, goods));
    return buy === null
      ? []
      : [
          {
            name: commodityName(goods),
            sub: factsText(t("Port.onSale", { tons: formatNumber(onSale) }), best?.text),
            cells: [formatNumber(buy), best ? signed(best.price - buy) : ""],
            ...tonsControls(counter, "buy", goods, onSale),
          },
        ];
  });
  return (
    rows.length > 0 && { key: "buy", title: t("Shop.side.buy"), columns: [t("Port.perTon"), t("Trade.profit")], rows }
  );
}

function goodsAboard(counter: Counter): Part {
  const { market } = counter;
  const {
    ship,
    location: { world },
  } = market;
  const rows = COMMODITIES.filter((goods) => tonsHeld(ship, goods) > 0).map((goods): ListRow<PortAction> => {
    const { sell, takes } = market.stall(goods);
    const lots = lotsOf(ship, goods).map(([, lot]) => lot);
    const cost = Math.round(sum(lots.map(({ paid }) => paid)) / sum(lots.map(({ amount }) => amount)));
    const held = tonsHeld(ship, goods);
    return {
      name: commodityName(goods),
      sub: factsText(
        t("Port.aboard", { tons: formatNumber(held) }),
        takes < held && t("Port.takes", { tons: formatNumber(takes) }),
        bestOffer(counter, goods, held)?.text,
      ),
      cells: [formatNumber(sell), signed(sell - cost)],
      ...tonsControls(counter, "sell", goods, Math.min(held, takes)),
    };
  });
  const unlisted = ship.system.lots.flatMap(([, lot]) => (lot.goods || lot.freight > 0 || lot.uuid ? [] : lot.name));
  const wanted = COMMODITIES.filter((goods) => world && isWantedBy(goods, world)).map(
    (goods) => `${commodityName(goods)} ${formatNumber(market.stall(goods).sell)}`,
  );
  return {
    key: "sell",
    title: t("Shop.side.sell"),
    aside: wanted.length > 0 ? t("Port.wants", { goods: listText(wanted) }) : "",
    columns: [t("Port.perTon"), t("Trade.profit")],
    rows,
    ...(unlisted.length > 0
      ? { notes: [{ label: listText([...new Set(unlisted)]), text: t("Port.unlisted") }] }
      : { empty: t("Port.nothingToSell") }),
  };
}

/** A ship with a long jump could have hundreds. */
const MOST_DESTINATIONS = 8;

function bookingSections({ market, deal, next }: Counter, notes: readonly { label: string; text: string }[]): Part[] {
  const byWorld = [
    ...Map.groupBy(
      market.bookings.filter(({ to, key }) => !next || to.hex === next || deal.take.includes(key)),
      ({ to }) => to.hex,
    ).values(),
  ];
  return byWorld.slice(0, MOST_DESTINATIONS).map((bookings, index) => {
    const [first] = bookings;
    const destination = first ? locationName(first.to) : "";
    const zone = first?.to.world?.zone ?? "safe";
    const people = bookings.filter(({ tons }) => tons === 0);
    return {
      key: "bookings",
      title: t("Cargo.boundFor", { destination }),
      aside: factsText(plural("Voyage.hexes", first?.hexes ?? 0), zone !== "safe" && choiceName("zone", zone)),
      buttons: bookings.map((booking) => {
        const { key, tons, credits } = booking;
        const text = factsText(tons > 0 ? t("Port.tons", { tons }) : bookingName(booking), priceText(credits));
        return {
          action: "book",
          key,
          text,
          icon: tons > 0 ? "box" : "person",
          pressed: deal.take.includes(key),
          label: t("Port.booked", { what: bookingName(booking), destination }),
        };
      }),
      notes: present(...people.map(({ who }) => notes[who] && { label: passengerName(who), text: notes[who].text })),
      ...(index === MOST_DESTINATIONS - 1 && byWorld.length > MOST_DESTINATIONS && { text: t("Port.moreWorlds") }),
    };
  });
}

function services({ market: { ship, location }, deal }: Counter): Maybe<Part> {
  const { tank, hp, broken, patched, rates, outfit } = ship.system;
  const lacking = { refuel: tank.max - tank.value, repairs: hp.max - hp.value };
  const rows = SERVICES.filter((service) => lacking[service] > 0 && markupOn(service, location) > 0).map(
    (service): ListRow<PortAction> => {
      const { units, price } = quoteFor(ship, service);
      const label = t(`Voyage.units.${service}`);
      return {
        name: t(`Trade.${service}`),
        sub: t("Port.lacks", { what: label, count: formatNumber(units) }),
        cells: [formatNumber(price)],
        ...(ship.isOwner && {
          fields: [
            {
              change: "service",
              key: service,
              type: "amount",
              label,
              value: deal.services[service] ?? 0,
              min: 0,
              max: units,
            },
          ],
          buttons: [{ action: "service", key: service, text: t("Port.most"), label: t(`Port.all.${service}`) }],
        }),
      };
    },
  );
  const buttons = present<Button<PortAction>>(
    ...(markupOn("repairs", location) > 0 ? [...broken, ...patched] : []).map((key): Button<PortAction> => ({
      action: "system",
      key,
      pressed: deal.systems.includes(key),
      label: t("System.mendNamed", { system: t(`System.${key}`), price: priceText(rates.system) }),
    })),
    ship.isOwner &&
      lacking.refuel > 0 &&
      outfit.scoops &&
      location.world?.gasGiant && {
        action: "scoop",
        label: t("Port.scoop", { time: plural("Time.days", rates.scoopDays) }),
      },
  );
  return (
    rows.length + buttons.length > 0 && {
      key: "services",
      title: t("Port.services"),
      columns: [t("Port.each")],
      rows,
      buttons,
    }
  );
}

export const portSections = (counter: Counter, notes: readonly { label: string; text: string }[]): Part[] =>
  counter.market.isOpen
    ? present(goodsOnSale(counter), goodsAboard(counter), services(counter), ...bookingSections(counter, notes))
    : present({ text: t("Refusal.noMarket", { place: locationName(counter.market.location) }) }, services(counter));

export function haggleButton(market: Market): Maybe<Button<PortAction>> {
  const haggler = market.isOpen && market.haggle === null && market.ship.isOwner && hagglerFor(market.ship);
  if (!haggler) return null;
  const { odds, modifiers } = planHaggle(haggler);
  return {
    action: "haggle",
    term: "haggle",
    key: haggler.uuid,
    style: "roll",
    text: factsText(t("Occasion.haggle"), percent(odds)),
    label: t("Port.haggleAs", { name: nameOf(haggler) }),
    parts: partsOf(modifiers),
  };
}
