import type { Bill } from "../../../data/actors/base.js";
import { withoutRemoved } from "../../../data/fields.js";
import { type AnyActor, listedActors } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { inform } from "../../../foundry/notify.js";
import { t } from "../../../foundry/text/i18n.js";
import { paymentsDue } from "../../../rules/money.js";
import type { Charge } from "../card.js";

/** Paying a bill just as someone deletes it leaves an entry with no amount, which is passed over. */
export const billsOf = ({ system }: AnyActor): [id: string, bill: Bill][] =>
  Object.entries(withoutRemoved(system.bills)).filter(([, { amount }]) => amount > 0);

/** What has fallen due by a time, by the id of its bill. */
export const billsDue = (actor: AnyActor, time = game.time.worldTime): [id: string, charge: Charge][] =>
  billsOf(actor).flatMap(([id, bill]): [string, Charge][] => {
    const quantity = paymentsDue(bill, time);
    return quantity > 0
      ? [[id, { name: bill.name, quantity, credits: quantity * (bill.income ? bill.amount : -bill.amount) }]]
      : [];
  });

/** Tells each owner of the bills that a move of the clock has brought due. */
export function announceBills(now: number, passed: number): void {
  for (const actor of listedActors().filter(({ isOwner }) => isOwner))
    for (const [, { name: bill, due }] of billsOf(actor))
      if (due > now - passed && due <= now) inform(t("Account.fallsDue", { name: nameOf(actor), bill }));
}
