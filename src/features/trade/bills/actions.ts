import type { Bill } from "../../../data/actors/base.js";
import type { AnyActor } from "../../../data/lookup.js";
import { limitedText } from "../../../rules/formula.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import type { CardOf } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import { postTrade } from "../actions.js";
import type { Charge } from "../card.js";
import { billsDue, billsOf } from "./due.js";

/** Paying a bill, a jump and a ship's other dealings are exclusive on this topic, so that of two at once only one goes through. */
export const BOOKS = "books";

/** Moves on each bill that is due by a time, or only one, and returns what they come to. */
export function settleBills(draft: Draft, time: number, only?: string): Charge[] {
  draft.exclusive(BOOKS);
  const due = new Map(billsDue(draft.actor, time).filter(([id]) => id === (only ?? id)));
  for (const [id, bill] of billsOf(draft.actor))
    draft.set(`bills.${id}.due`, bill.due + (due.get(id)?.quantity ?? 0) * bill.days * DAY_SECONDS);
  return [...due.values()];
}

export const payBill = (actor: AnyActor, id: string): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    const charges = settleBills(draft, game.time.worldTime, id);
    if (charges.length === 0) throw new Refusal("notDue");
    return { occasion: "bills", charges };
  });

/** An edit writes only the fields that it changes, so that it never undoes a payment. */
export function saveBill(
  actor: AnyActor,
  id: string,
  bill: Pick<Bill, "name" | "amount" | "income" | "days">,
  due?: number,
): Promise<unknown> {
  const name = limitedText(bill.name);
  if (name === "") throw new Refusal("needsName");
  return change(actor, (draft) => {
    const saved = { name, amount: wholeNumber(bill.amount, 1), income: bill.income, days: wholeNumber(bill.days, 1) };
    if (!new Map(billsOf(actor)).has(id))
      return draft.set(`bills.${id}`, {
        ...saved,
        due: due ?? game.time.worldTime + saved.days * DAY_SECONDS,
        removed: false,
      });
    draft.set(`bills.${id}.name`, saved.name);
    draft.set(`bills.${id}.income`, saved.income);
    for (const key of ["amount", "days"] as const) draft.set(`bills.${id}.${key}`, saved[key]);
    if (due !== undefined) draft.set(`bills.${id}.due`, due);
  });
}

export const deleteBill = (actor: AnyActor, id: string): Promise<unknown> =>
  change(actor, (draft) => draft.remove(`bills.${id}`, { removed: true }));
