import type { Bill } from "../../../data/actors/base.js";
import { withoutRemoved } from "../../../data/fields.js";
import { type AnyActor, listedActors } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { inform } from "../../../foundry/notify.js";
import { t } from "../../../foundry/text/i18n.js";
import { isFarBehind, paymentsDue } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import type { CardOf } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { postTrade } from "../actions.js";
import type { Charge } from "../card.js";

/** Paying a bill just as someone deletes it leaves an entry with no amount, which is passed over, as is one that is paid off. */
export const billsOf = ({ system }: AnyActor): [id: string, bill: Bill][] =>
  Object.entries(withoutRemoved(system.bills)).filter(([, { amount, left }]) => amount > 0 && left !== 0);

export const chargeOf = ({ name, amount, income }: Bill, quantity = 1): Charge => ({
  name,
  quantity,
  credits: quantity * (income ? amount : -amount),
});

/** What has fallen due by a time of the bills that repeat, by the id of its bill. */
export const billsDue = (actor: AnyActor, time = game.time.worldTime): [id: string, charge: Charge][] =>
  billsOf(actor).flatMap(([id, bill]): [string, Charge][] => {
    const quantity = bill.once ? 0 : paymentsDue(bill, time);
    return quantity > 0 ? [[id, chargeOf(bill, quantity)]] : [];
  });

export const billsFarBehind = (actor: AnyActor): [id: string, bill: Bill][] =>
  billsOf(actor).filter(([, bill]) => isFarBehind(bill, game.time.worldTime));

/** What a voyage that ends at a time pays on its way. */
export const billsPaidUnasked = (actor: AnyActor, time: number): [id: string, charge: Charge][] =>
  billsDue(actor, time).filter(([id]) => !new Map(billsFarBehind(actor)).has(id));

/** Tells each owner of the bills that a move of the clock has brought due. */
export function announceBills(now: number, passed: number): void {
  for (const actor of listedActors().filter(({ isOwner }) => isOwner))
    for (const [, { name: bill, due }] of billsOf(actor))
      if (due > now - passed && due <= now) inform(t("Account.fallsDue", { name: nameOf(actor), bill }));
}

/** Paying a bill, a jump and a ship's other dealings are exclusive on this topic, so that of two at once only one goes through. */
export const BOOKS = "books";

/** Moves on each bill that is due by a time, or only one, and returns what they come to. */
export function settleBills(draft: Draft, time: number, only?: string): Charge[] {
  draft.exclusive(BOOKS);
  const due = new Map(
    only ? billsDue(draft.actor, time).filter(([id]) => id === only) : billsPaidUnasked(draft.actor, time),
  );
  for (const [id, bill] of billsOf(draft.actor)) {
    const payments = due.get(id)?.quantity ?? 0;
    draft.set(`bills.${id}.due`, bill.due + payments * bill.days * DAY_SECONDS);
    if (bill.left !== null) draft.set(`bills.${id}.left`, bill.left - payments);
  }
  return [...due.values()];
}

export const payBill = (actor: AnyActor, id: string): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    const charges = settleBills(draft, game.time.worldTime, id);
    if (charges.length === 0) throw new Refusal("notDue");
    return { occasion: "bills", charges };
  });

/** Forgets what is owed, and counts the next period from today. */
export const restartBill = (actor: AnyActor, id: string): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    const bill = new Map(billsFarBehind(actor)).get(id);
    if (!bill) throw new Refusal("notDue");
    draft.exclusive(BOOKS);
    draft.set(`bills.${id}.due`, game.time.worldTime + bill.days * DAY_SECONDS);
    return {
      occasion: "bills",
      charges: [{ name: t("Account.restarted", { bill: bill.name }), quantity: 1, credits: 0 }],
    };
  });

export function newBill(given: Partial<Bill>): Bill {
  const bill = {
    name: "",
    amount: 0,
    income: false,
    days: 30,
    left: null,
    once: false,
    person: "",
    world: "",
    removed: false,
    ...given,
  };
  wholeNumber(bill.amount, 1);
  return { due: game.time.worldTime + wholeNumber(bill.days, 1) * DAY_SECONDS, ...bill };
}

/** An edit writes only the fields that it changes, so that it never undoes a payment. */
export function saveBill(actor: AnyActor, id: string, changes: Partial<Bill>): Promise<unknown> {
  if (changes.name === "") throw new Refusal("needsName");
  return change(actor, (draft) => {
    if (!new Map(billsOf(actor)).has(id)) return draft.set(`bills.${id}`, newBill(changes));
    for (const [key, value] of Object.entries(changes)) draft.setFromForm(null, `bills.${id}.${key}`, value);
  });
}

export const isAcceptedJob = (id: string): boolean => id.startsWith("job-");

/** A job stays, as paid off, so that its offer cannot be accepted again. */
export const deleteBill = (actor: AnyActor, id: string): Promise<unknown> =>
  change(actor, (draft) =>
    isAcceptedJob(id) ? draft.set(`bills.${id}.left`, 0) : draft.remove(`bills.${id}`, { removed: true }),
  );
