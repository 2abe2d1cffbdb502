import type { Bill } from "../../../data/actors/base.js";
import type { AnyActor } from "../../../data/lookup.js";
import { isSamePlace, knownLocation, locationName, locationOf, shipUnder } from "../../../foundry/charts.js";
import { t } from "../../../foundry/text/i18n.js";
import { dayText, priceText } from "../../../foundry/text/labels.js";
import { settlementOf } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { dateAboard } from "../../../state/waiting.js";
import { postTrade } from "../actions.js";
import { billsOf, BOOKS, chargeOf, isAcceptedJob, newBill } from "./actions.js";

// Debts and jobs, which are settled once and never unasked, and the end of a mortgage.

function billAt(actor: AnyActor, id: string): Bill {
  const bill = new Map(billsOf(actor)).get(id);
  if (!bill) throw new Refusal("notDue");
  return bill;
}

/** By the date of the actor's ship, which the clock may be waiting to catch up with. */
export const isLate = (actor: AnyActor, { due }: Bill): boolean => dateAboard(shipUnder(actor) ?? actor) > due;

/** One whose world has been deleted can be settled anywhere. */
function isAtItsWorld(actor: AnyActor, { world }: Bill): boolean {
  const where = locationOf(world);
  const ship = shipUnder(actor);
  return !where || (ship !== undefined && isSamePlace(where, knownLocation(ship)));
}

/** Why this user cannot settle a due now. The GM can settle any. */
export function objectionToDue(actor: AnyActor, id: string, bill: Bill): Refusal | null {
  const where = locationOf(bill.world);
  if (game.user.isGM) return null;
  if (where && !isAtItsWorld(actor, bill))
    return new Refusal("settledThere", { name: bill.name, place: locationName(where) });
  if (bill.income && isLate(actor, bill)) return new Refusal("jobIsLate", { name: bill.name });
  return isAcceptedJob(id) && !where ? new Refusal("jobNeedsGm", { name: bill.name }) : null;
}

/** The dues that this user can settle where the actor is now. */
export const duesHere = (actor: AnyActor): [id: string, bill: Bill][] =>
  billsOf(actor).filter(([id, bill]) => bill.once && isAtItsWorld(actor, bill) && !objectionToDue(actor, id, bill));

export const settleDue = (actor: AnyActor, id: string): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    const bill = billAt(actor, id);
    const objection = objectionToDue(actor, id, bill);
    if (objection) throw objection;
    draft.exclusive(BOOKS);
    if (bill.world) draft.usePlace();
    draft.set(`bills.${id}.left`, 0);
    return { occasion: bill.income ? "job" : "debt", charges: [chargeOf(bill)] };
  });

/** Adds a job, on a card. */
export const takeOnDue = (actor: AnyActor, id: string, job: Partial<Bill>): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    if (actor.system.bills[id]?.removed === false) throw new Refusal("jobTaken");
    const bill = newBill({ ...job, once: true, left: 1, income: true });
    draft.exclusive(BOOKS);
    draft.set(`bills.${id}`, bill);
    return {
      occasion: "jobTaken",
      charges: [
        {
          name: t("Account.jobTerms", { name: bill.name, price: priceText(bill.amount), day: dayText(bill.due) }),
          quantity: 1,
          credits: 0,
        },
      ],
    };
  });

export const settleMortgage = (actor: AnyActor, id: string): Promise<CardOf<"trade">> =>
  postTrade(actor, (draft) => {
    const bill = billAt(actor, id);
    if (bill.left === null) throw new Refusal("notDue");
    draft.exclusive(BOOKS);
    draft.set(`bills.${id}.left`, 0);
    return {
      occasion: "debt",
      charges: [{ name: t("Account.settled", { bill: bill.name }), quantity: 1, credits: -settlementOf(bill) }],
    };
  });
