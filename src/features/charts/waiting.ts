import type { Starship } from "../../data/lookup.js";
import { isSamePlace, type Location, locationOf } from "../../foundry/charts.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { commodityName, deadlineText, factsText, priceText } from "../../foundry/text/labels.js";
import { facilitiesAt } from "../../rules/charts/worlds.js";
import { exact } from "../../rules/craft.js";
import { sum } from "../../rules/modifiers.js";
import { COMMODITIES, isWantedBy } from "../../rules/trade/goods.js";
import { tonsInPeriod, usualOffer } from "../../rules/trade/market.js";
import { dateAboard } from "../../state/waiting.js";
import { type Line, present } from "../../ui/widgets.js";
import { faresBoundFor, goodsName, lotsBoundFor, tonsHeld } from "../craft/index.js";
import { billsOf } from "../trade/index.js";

/** What a ship has to gain at a world. */
export function waitingAt(ship: Starship, location: Location): Line[] {
  const { world } = location;
  const freight = lotsBoundFor(ship, location).map(([, lot]) => lot);
  const fares = faresBoundFor(ship, location).map(([, { credits }]) => credits);
  const wanted = COMMODITIES.filter(
    (goods) => world && facilitiesAt(world).size > 0 && isWantedBy(goods, world) && tonsHeld(ship, goods) > 0,
  );
  const dues = billsOf(ship).filter(([, bill]) => isSamePlace(locationOf(bill.world), location));
  return present<Line>(
    ...wanted.map((goods) => {
      const tons = world ? Math.min(tonsHeld(ship, goods), tonsInPeriod(goods, world)) : 0;
      return (
        world && {
          label: t("Chart.wouldFetch", { goods: goodsName(commodityName(goods), tons) }),
          value: priceText(tons * usualOffer(goods, world)),
        }
      );
    }),
    ...[...Map.groupBy(freight, ({ name }) => name)].map(([name, lots]) => {
      const credits = sum(lots.map((lot) => lot.freight));
      return {
        label: goodsName(name, exact(sum(lots.map(({ amount }) => amount)))),
        value: credits > 0 ? priceText(credits) : "",
      };
    }),
    fares.length > 0 && { label: plural("Port.passengers", fares.length), value: priceText(sum(fares)) },
    ...dues.map(([, bill]) => ({
      label: factsText(bill.name, deadlineText(bill.due, dateAboard(ship))),
      value: priceText(bill.income ? bill.amount : -bill.amount),
    })),
  );
}
