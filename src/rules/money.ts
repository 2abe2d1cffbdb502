import { exact } from "./craft.js";
import { clamp } from "./modifiers.js";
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

export const MORTGAGE_PAYMENTS = 480;

/** What ends a mortgage at once. */
export const settlementOf = ({ amount, left }: { amount: number; left: number | null }): number =>
  Math.ceil((amount * (left ?? 0)) / 2);

/** `due` is the time of the first payment that is unpaid, and `left` is null for a bill that never ends. */
interface Schedule {
  due: number;
  days: number;
  left?: number | null;
}

/** How many payments have fallen due by a time. */
export const paymentsDue = ({ due, days, left }: Schedule, time: number): number =>
  clamp(Math.floor((time - due) / (days * DAY_SECONDS)) + 1, 0, left ?? Infinity);

const MOST_PERIODS_BEHIND = 12;

/** A bill this far behind is more likely a change of calendar than a debt, so nothing pays it unasked. */
export const isFarBehind = (bill: Schedule, time: number): boolean => paymentsDue(bill, time) > MOST_PERIODS_BEHIND;
