import type { Bill } from "../../data/actors/base.js";
import { amountOf, type Receipt } from "../../data/ledger/receipts.js";
import type { AnyActor } from "../../data/lookup.js";
import { billsDue, billsOf } from "../../features/trade/index.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { creditsText, dayText, factsText } from "../../foundry/text/labels.js";
import { SHIP_BILL_KEYS } from "../../rules/money.js";
import { iconButton, present } from "../../ui/widgets.js";
import { payButton } from "./pending.js";
import { fieldsOf } from "./schema-fields.js";
import type { SheetButton, SheetRow } from "./types.js";

function billRow(actor: AnyActor, [id, { name, amount, income, days, due }]: [string, Bill]): SheetRow {
  const charge = new Map(billsDue(actor)).get(id);
  return {
    name,
    icon: income ? "hand-holding-dollar" : "file-invoice-dollar",
    sub: factsText(plural("Account.every", days), t("Account.due", { day: dayText(due) })),
    aside: creditsText(income ? amount : -amount),
    buttons: present<SheetButton>(
      charge && payButton(id, charge),
      iconButton("editBill", t("Account.edit", { name }), "pen", id),
      iconButton("deleteBill", t("Sheet.deleteNamed", { name }), "trash", id),
    ),
  };
}

function receiptRow({ system: { receipts } }: AnyActor, receipt: Receipt): SheetRow {
  const { note, typed, date, time, user, askedBy } = receipt;
  return {
    name: note || t(typed ? "Account.typed" : "Account.noNote"),
    sub: factsText(
      game.users.get(askedBy || user)?.name,
      new Date(time).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" }),
    ),
    chips: present(!receipts.stands(receipt) && { label: t("Account.undone") }),
    cells: [dayText(date), creditsText(amountOf(receipt, "credits"))],
  };
}

export function accountContext(actor: AnyActor, editing: boolean) {
  const [bills, { receipts }] = [billsOf(actor), actor.system];
  const offered = actor.type === "starship" ? SHIP_BILL_KEYS.filter((key) => !new Map(bills).has(key)) : [];
  const adding = (key: string, label: string): SheetButton => ({
    action: "editBill",
    key,
    icon: "plus",
    style: "quiet",
    label,
  });
  const booked = receipts.touching("credits").filter((receipt) => receipts.verdictOn(receipt) === "granted");
  return {
    ...(editing && actor.type === "starship" && { rates: fieldsOf(actor).rates }),
    today: t("Account.today", { day: dayText(game.time.worldTime) }),
    offers: [...offered.map((key) => adding(key, t(`Account.${key}`))), adding("", t("Account.bill"))],
    bills: bills.map((bill) => billRow(actor, bill)),
    headings: [t("Account.date"), t("Dialog.amount")],
    receipts: booked.map((receipt) => receiptRow(actor, receipt)).reverse(),
  };
}
