import { exact } from "./craft.js";
import { DAY_SECONDS } from "./time.js";

/** What a shop asks and pays, in percent of the list price. */
export const USUAL_TERMS = { asks: 100, pays: 50 } as const;

/** Fractions of a credit go to the shop. */
export const askingPrice = (price: number, quantity: number, percent: number = USUAL_TERMS.asks): number =>
  Math.ceil(exact((price * quantity * percent) / 100));

export const sellingPrice = (worth: number, percent: number = USUAL_TERMS.pays): number =>
  Math.floor(exact((worth * percent) / 100));

/** What does not divide goes to the first few, one credit each. */
export const evenShares = (credits: number, people: number): number[] =>
  Array.from({ length: people }, (_, index) => Math.floor(credits / people) + Number(index < credits % people));

const SHIP_BILLS = { mortgage: { parts: 240, days: 30 }, upkeep: { parts: 20, days: 180 } } as const;
type ShipBill = keyof typeof SHIP_BILLS;
export const SHIP_BILL_KEYS = Object.keys(SHIP_BILLS) as ShipBill[];

export const shipBill = (kind: ShipBill, shipCost: number): { amount: number; days: number } => ({
  amount: Math.ceil(shipCost / SHIP_BILLS[kind].parts),
  days: SHIP_BILLS[kind].days,
});

/** How many payments have fallen due by a time. `due` is the time of the first that is unpaid. */
export const paymentsDue = ({ due, days }: { due: number; days: number }, time: number): number =>
  Math.max(0, Math.floor((time - due) / (days * DAY_SECONDS)) + 1);

const MOST_PERIODS_BEHIND = 12;

/** A bill this far behind is more likely a change of calendar than a debt, so nothing pays it unasked. */
export const isFarBehind = (bill: { due: number; days: number }, time: number): boolean =>
  paymentsDue(bill, time) > MOST_PERIODS_BEHIND;
