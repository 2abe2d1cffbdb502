import type { Fare } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import { knownLocation, locate, locationOf } from "../../../foundry/charts.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { deadlineText, factsText, priceText } from "../../../foundry/text/labels.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { dateAboard } from "../../../state/waiting.js";
import type { Button, Maybe } from "../../../ui/widgets.js";
import { BOOKS, type Charge, duesHere, isLate, postTrade, totalOf } from "../../trade/index.js";
import { goodsName } from "../cargo/actions.js";
import { faresBoundFor, lotsBoundFor } from "../cargo/destinations.js";
import { passengerName } from "./passengers.js";

interface Arrived {
  path: `cargo.${string}` | `fares.${string}`;
  charge: Charge;
}

const fareDue = ([id, fare]: [string, Fare]): Arrived => ({
  path: `fares.${id}`,
  charge: { name: passengerName(fare.who), quantity: 1, credits: fare.credits },
});

/** The freight and the fares that are due where the ship is. */
function arrivals(ship: Starship): Arrived[] {
  const here = knownLocation(ship);
  if (!here?.world) return [];
  const freight = lotsBoundFor(ship, here).filter(([, lot]) => lot.freight > 0);
  return [
    ...freight.map(([id, lot]) => ({
      path: `cargo.${id}` as const,
      charge: { name: goodsName(lot.name, lot.amount), quantity: 1, credits: lot.freight },
    })),
    ...faresBoundFor(ship, here).map(fareDue),
  ];
}

export function collectButton(ship: Starship): Maybe<Button<"collect">> {
  const due = ship.isOwner ? arrivals(ship) : [];
  return (
    due.length > 0 && {
      action: "collect",
      style: "roll",
      label: t("Port.collect", { price: priceText(totalOf(due.map(({ charge }) => charge))) }),
    }
  );
}

/** The jobs and debts that are to be settled where the ship is. Each is a click of its own, because its work may not be done. */
export const dueButtons = (ship: Starship): Button<"settle">[] =>
  duesHere(ship)
    .filter(([, bill]) => ship.isOwner && locationOf(bill.world))
    .map(([key, bill]) => ({
      action: "settle",
      key,
      label: factsText(
        t(bill.income ? "Port.collectFor" : "Port.payFor", { name: bill.name, price: priceText(bill.amount) }),
        isLate(ship, bill) && deadlineText(bill.due, dateAboard(ship)),
      ),
    }));

/** A ship that is on no chart lands one passenger at a time, wherever the table says that it is. */
export const collect = (ship: Starship, fareId = ""): Promise<CardOf<"trade">> =>
  postTrade(ship, (draft) => {
    const due = locate(ship)
      ? arrivals(ship)
      : Object.entries(ship.system.fares)
          .filter(([id]) => id === fareId)
          .map(fareDue);
    if (due.length === 0) throw new Refusal("nothingToCollect", { name: nameOf(ship) });
    draft.exclusive(BOOKS);
    draft.usePlace();
    for (const { path } of due) draft.remove(path, { removed: true });
    return { occasion: "delivered", charges: due.map(({ charge }) => charge) };
  });
