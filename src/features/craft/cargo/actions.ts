import { BLANK_LOT, type Lot } from "../../../data/actors/starship.js";
import type { AnyActor, Starship } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { exact } from "../../../rules/craft.js";
import { limitedText } from "../../../rules/formula.js";
import { Refusal } from "../../../rules/refusal.js";
import { shareOfCost } from "../../../rules/voyage.js";
import type { CardOf } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { mustHaveRoom, warningOfLimits } from "../../inventory/index.js";
import { BOOKS, postTrade } from "../../trade/index.js";
import { destinationNamed, mustHaveArrived } from "./destinations.js";

export type Goods = Pick<Lot, "name" | "amount" | "unit" | "destination" | "paid" | "freight" | "goods">;

function lotOf(ship: Starship, goods: Partial<Goods>, before: Lot = BLANK_LOT): Lot {
  const lot = { ...before, ...goods };
  if (!Number.isFinite(lot.amount) || lot.amount < 0) throw new Refusal("badTonnage", { text: String(lot.amount) });
  if (limitedText(lot.name) === "") throw new Refusal("needsName");
  for (const credits of [lot.paid, lot.freight]) wholeNumber(credits, 0);
  return {
    ...lot,
    name: limitedText(lot.name),
    ...(goods.destination !== undefined && destinationNamed(ship, limitedText(goods.destination))),
  };
}

export function lotAt({ system }: Starship, id: string): Lot {
  const lot = system.cargo[id];
  if (!lot) throw new Refusal("lotGone");
  return lot;
}

export const goodsName = (name: string, tons: number): string => t("Cargo.tonsOf", { name, tons: formatNumber(tons) });

/** A lot that is bought, or taken on as freight, has to fit. Any other is only flagged. */
export function loadCargo(ship: Starship, goods: Partial<Goods>, { pay = true } = {}): Promise<unknown> {
  const lot = lotOf(ship, goods);
  const load = (draft: Draft) => {
    if (lot.paid > 0 || lot.freight > 0) {
      mustHaveRoom(ship, lot.amount);
      draft.exclusive(BOOKS);
    }
    draft.set(`cargo.${foundry.utils.randomID()}`, lot);
  };
  if (lot.paid === 0 || !pay) return warningOfLimits(ship, () => change<AnyActor>(ship, load));
  return postTrade(ship, (draft) => {
    load(draft);
    return {
      occasion: "cargoBought",
      charges: [{ name: goodsName(lot.name, lot.amount), quantity: 1, credits: -lot.paid }],
    };
  });
}

/** Corrects what a lot says. No credits move. */
export const editLot = (ship: Starship, id: string, changes: Partial<Goods>): Promise<unknown> =>
  warningOfLimits(ship, () =>
    change(ship, (draft) => {
      draft.exclusive(BOOKS);
      draft.set(`cargo.${id}`, lotOf(ship, changes, lotAt(ship, id)));
    }),
  );

/** Takes some tons out of a lot, and returns what they had cost. */
export function takeFromLot(draft: Draft, ship: Starship, id: string, tons: number): number {
  const { amount, paid, freight } = lotAt(ship, id);
  const cost = shareOfCost(paid, tons, amount);
  if (tons === amount) draft.remove(`cargo.${id}`, { removed: true });
  else {
    draft.set(`cargo.${id}.amount`, exact(amount - tons));
    draft.set(`cargo.${id}.paid`, paid - cost);
    draft.set(`cargo.${id}.freight`, freight - shareOfCost(freight, tons, amount));
  }
  return cost;
}

/** Sells some or all of a lot. With no terms, it is delivered for its freight. */
export const sellLot = (
  ship: Starship,
  id: string,
  terms?: { tons: number; price: number },
): Promise<CardOf<"trade">> =>
  postTrade(ship, (draft) => {
    const { name, amount, freight } = lotAt(ship, id);
    if (!terms) mustHaveArrived(ship, lotAt(ship, id));
    const { tons = amount, price = freight } = terms ?? {};
    if (!(tons > 0) && amount > 0) throw new Refusal("nothingToSell");
    if (tons > amount) throw new Refusal("notThatMany", { name: nameOf(ship), held: formatNumber(amount) });
    draft.exclusive(BOOKS);
    draft.usePlace();
    const cost = takeFromLot(draft, ship, id, tons);
    const charges = [{ name: goodsName(name, tons), quantity: 1, credits: wholeNumber(price, 0) }];
    return { occasion: terms ? "cargoSold" : "delivered", charges, profit: price - cost };
  });
