/** What waits for an actor: carried throws, bills, what a voyage has left to do, and a chase. */
import { type AnyActor, idOf, isStarship } from "../../data/lookup.js";
import { placeOf } from "../../features/chases/index.js";
import { carryOutLabel, collectButton } from "../../features/craft/index.js";
import { heldBy, heldThrow } from "../../features/throws/index.js";
import { billsDue, type Charge, chargeName, chargeOf, duesHere, isLate } from "../../features/trade/index.js";
import { locationOf } from "../../foundry/charts.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { creditsText } from "../../foundry/text/labels.js";
import { carriedDm } from "../../rules/throws.js";
import { mayCarryOut } from "../../state/plan.js";
import { waitingPlans } from "../../state/waiting.js";
import { iconButton, type Line, present } from "../../ui/widgets.js";
import { live } from "./rows.js";
import type { SheetAction, SheetButton } from "./types.js";

function carriedLine(id: string): Line<SheetAction> | null {
  const carried = heldThrow(id);
  if (!carried) return null;
  const { name, effect } = carried;
  return {
    label: t("Sheet.nextRoll", { name }),
    value: signed(carriedDm([effect])),
    button: iconButton("dropCarried", t("Sheet.dropCarried", { name }), "xmark", id),
  };
}

export const payButton = (id: string, { name, credits }: Charge): SheetButton => ({
  action: "payBill",
  key: id,
  style: "roll",
  text: t(credits < 0 ? "Account.pay" : "Account.collect"),
  label: t(credits < 0 ? "Account.payNamed" : "Account.collectNamed", { name }),
});

export function pendingLines(actor: AnyActor): Line<SheetAction>[] {
  const { chase } = placeOf(actor) ?? {};
  const arrived = isStarship(actor) && collectButton(actor);
  const voyages = waitingPlans(actor);
  return present<Line<SheetAction>>(
    ...heldBy(actor).map(carriedLine),
    ...billsDue(actor).map(([id, charge]) => ({
      label: t("Account.isDue", { bill: chargeName(charge) }),
      value: creditsText(charge.credits),
      button: payButton(id, charge),
    })),
    ...duesHere(actor).map(
      ([id, bill]) =>
        (locationOf(bill.world) !== null || isLate(actor, bill)) && {
          label: t("Account.isDue", { bill: bill.name }),
          value: creditsText(chargeOf(bill).credits),
          button: payButton(id, chargeOf(bill)),
        },
    ),
    arrived && { label: t("Port.arrived"), button: arrived },
    voyages.length > 0 && {
      label: t("Voyage.waits"),
      button: voyages.some(mayCarryOut)
        ? live({ action: "carryOut", style: "roll", label: carryOutLabel() })
        : undefined,
    },
    chase && {
      label: chase.system.title,
      button: live({ action: "showChase", key: idOf(chase), label: t("Chase.show") }),
    },
  );
}
