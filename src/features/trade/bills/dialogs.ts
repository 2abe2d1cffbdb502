import type { AnyActor } from "../../../data/lookup.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { isOneOf } from "../../../rules/keys.js";
import { SHIP_BILL_KEYS, shipBill } from "../../../rules/money.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { mustWrite } from "../../../state/guards.js";
import { ask, field } from "../../../ui/form-dialog.js";
import { chargeLines } from "../charges.js";
import { billsDue, billsFarBehind, billsOf, payBill, restartBill, saveBill } from "./actions.js";

const OWN_BILL = { name: "", amount: 100, days: 30 };

/** `id` names a bill to change or one that a ship is offered. Blank adds one of the user's own. */
export function billDialog(actor: AnyActor, id: string): Promise<unknown> {
  mustWrite(actor);
  const held = new Map(billsOf(actor)).get(id);
  const offered = actor.type === "starship" &&
    isOneOf(SHIP_BILL_KEYS, id) && { name: t(`Account.${id}`), ...shipBill(id, actor.system.build.cost) };
  const { name, amount, days } = held ?? (offered || OWN_BILL);
  const dueIn = held ? Math.ceil((held.due - game.time.worldTime) / DAY_SECONDS) : days;
  return ask({
    title: held ? name : t("Account.addBill"),
    groups: [
      {
        fields: [
          field("name", "text", name, { wide: true }),
          field("amount", "whole", amount, { min: 1 }),
          field("everyDays", "whole", days, { min: 1 }),
          field("dueIn", "whole", dueIn),
          field("income", "checkbox", held?.income ?? false),
        ],
      },
    ],
    submit: t(held ? "Dialog.saveChanges" : "Dialog.add"),
    onInput(changed, answers) {
      if (changed === "everyDays" && !held) answers.suggest("dueIn", answers.text("everyDays"));
    },
    run(answers) {
      const bill = {
        name: answers.text("name"),
        amount: answers.number("amount"),
        income: answers.flag("income"),
        days: answers.number("everyDays"),
      };
      const isMoved = !held || answers.number("dueIn") !== dueIn;
      return saveBill(
        actor,
        id || foundry.utils.randomID(),
        bill,
        isMoved ? game.time.worldTime + answers.number("dueIn") * DAY_SECONDS : undefined,
      );
    },
  });
}

/** Of a bill that is far behind, it asks whether to pay it all or to start it again. */
export function clickBill(actor: AnyActor, id: string): Promise<unknown> {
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
