import type { Bill } from "../../../data/actors/base.js";
import type { AnyActor } from "../../../data/lookup.js";
import {
  locate,
  type Location,
  locationOf,
  shipUnder,
  worldKey,
  worldNamed,
  worldNames,
} from "../../../foundry/charts.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { priceText } from "../../../foundry/text/labels.js";
import { limitedText } from "../../../rules/formula.js";
import { isOneOf } from "../../../rules/keys.js";
import { MORTGAGE_PAYMENTS, settlementOf, SHIP_BILL_KEYS, shipBill } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { mustWrite } from "../../../state/guards.js";
import { dateAboard } from "../../../state/waiting.js";
import { type Answers, ask, confirm, field } from "../../../ui/form-dialog.js";
import { type Maybe, present } from "../../../ui/widgets.js";
import { chargeLines } from "../charges.js";
import { billsDue, billsFarBehind, billsOf, newBill, payBill, restartBill, saveBill } from "./actions.js";
import { settleDue, settleMortgage } from "./dues.js";

const OWN_BILL = { name: "", amount: 100, days: 30 };

function billToOffer(actor: AnyActor, id: string): Bill {
  if (actor.type !== "starship" || !isOneOf(SHIP_BILL_KEYS, id)) return newBill(OWN_BILL);
  const { amount, days } = shipBill(id, actor.system.build.cost);
  return newBill({
    name: t(`Account.${id}`),
    amount: Math.max(1, amount),
    days,
    left: id === "mortgage" ? MORTGAGE_PAYMENTS : null,
  });
}

/** The key of the world that has been typed, or blank. */
function worldIn(here: Maybe<Location>, text: string): string {
  if (!here || text === "") return "";
  const location = worldNamed(here, text);
  if (!location?.world) throw new Refusal("noSuchWorld", { text });
  return worldKey(location);
}

/** `id` names a bill to change or one that a ship is offered. Blank adds one of the user's own. */
export function billDialog(actor: AnyActor, id: string): Promise<unknown> {
  mustWrite(actor);
  const held = new Map(billsOf(actor)).get(id);
  const bill = held ?? billToOffer(actor, id);
  const ship = shipUnder(actor);
  const here = ship && locate(ship);
  const where = locationOf(bill.world)?.world?.name ?? "";
  const today = () => (held ? game.time.worldTime : dateAboard(ship ?? actor));
  const dueIn = held ? Math.ceil((held.due - today()) / DAY_SECONDS) : bill.days;

  function billIn(answers: Answers): Partial<Bill> {
    const once = answers.flag("once");
    return {
      name: limitedText(answers.text("name")),
      amount: answers.number("amount"),
      income: answers.flag("income"),
      person: limitedText(answers.text("person")),
      once,
      days: once ? bill.days : answers.number("everyDays"),
      left: once ? 1 : answers.text("paymentsLeft") === "" ? null : answers.number("paymentsLeft"),
      world: !once ? "" : answers.text("world") === where ? bill.world : worldIn(here, answers.text("world")),
      due: held && answers.number("dueIn") === dueIn ? held.due : today() + answers.number("dueIn") * DAY_SECONDS,
    };
  }

  return ask({
    title: held ? held.name : t("Account.addBill"),
    groups: [
      {
        fields: present(
          field("name", "text", bill.name, { wide: true }),
          field("amount", "whole", bill.amount, { min: 1 }),
          field("dueIn", "whole", dueIn),
          field("everyDays", "whole", bill.days, { min: 1 }),
          field("paymentsLeft", "whole", bill.once ? null : bill.left, { min: 1, optional: true }),
          field("person", "text", bill.person),
          here && field("world", "text", where, { suggestions: worldNames(here.chart) }),
          field("once", "checkbox", bill.once),
          field("income", "checkbox", bill.income),
        ),
      },
    ],
    submit: t(held ? "Dialog.saveChanges" : "Dialog.add"),
    hidden: (answers) => (answers.flag("once") ? ["everyDays", "paymentsLeft"] : ["world"]),
    onInput(changed, answers) {
      if (changed === "everyDays" && !held) answers.suggest("dueIn", answers.text("everyDays"));
    },
    run(answers) {
      if (held && !new Map(billsOf(actor)).has(id)) throw new Refusal("deleted", { name: held.name });
      const changed = Object.entries(billIn(answers)).filter(
        ([key, value]) => !held || value !== Reflect.get(held, key),
      );
      return saveBill(actor, id || foundry.utils.randomID(), Object.fromEntries(changed));
    },
  });
}

export async function settleDialog(actor: AnyActor, id: string): Promise<unknown> {
  const bill = new Map(billsOf(actor)).get(id);
  if (!bill) throw new Refusal("notDue");
  const text = t("Account.settleText", { count: formatNumber(bill.left ?? 0), price: priceText(settlementOf(bill)) });
  return (await confirm(bill.name, text, t("Account.settle"))) && settleMortgage(actor, id);
}

/** Of a bill that is far behind, it asks whether to pay it all or to start it again. */
export function clickBill(actor: AnyActor, id: string): Promise<unknown> {
  if (actor.system.bills[id]?.once) return settleDue(actor, id);
  const charge = new Map(billsDue(actor)).get(id);
  if (!charge || !new Map(billsFarBehind(actor)).has(id)) return payBill(actor, id);
  return ask({
    title: charge.name,
    groups: [
      {
        text: t("Account.farBehind", { bill: charge.name, count: formatNumber(charge.quantity) }),
        lines: chargeLines([charge]),
      },
    ],
    submit: t("Account.restart"),
    alternative: t("Account.settleAll"),
    run: ({ alternative }) => (alternative ? payBill : restartBill)(actor, id),
  });
}
