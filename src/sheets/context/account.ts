import type { Bill } from "../../data/actors/base.js";
import { accountOf, PERIOD_SECONDS } from "../../data/ledger/account.js";
import type { AccountLine } from "../../data/ledger/schema.js";
import type { AnyActor } from "../../data/lookup.js";
import { billFacts, billsDue, billsOf, chargeOf, objectionToDue } from "../../features/trade/index.js";
import { t } from "../../foundry/text/i18n.js";
import { creditsText, dayText } from "../../foundry/text/labels.js";
import { SHIP_BILL_KEYS } from "../../rules/money.js";
import { iconButton, present } from "../../ui/widgets.js";
import { payButton } from "./pending.js";
import { fieldsOf } from "./schema-fields.js";
import type { SheetButton, SheetRow } from "./types.js";

function billRow(actor: AnyActor, [id, bill]: [string, Bill]): SheetRow {
  const { name, amount, income, once, left } = bill;
  const charge = once ? !objectionToDue(actor, id, bill) && chargeOf(bill) : new Map(billsDue(actor)).get(id);
  return {
    name,
    icon: income ? "hand-holding-dollar" : "file-invoice-dollar",
    sub: billFacts(actor, bill),
    aside: creditsText(income ? amount : -amount),
    buttons: present<SheetButton>(
      charge && payButton(id, charge),
      id === "mortgage" && left !== null && !once && { action: "settleBill", key: id, label: t("Account.settle") },
      iconButton("editBill", t("Account.edit", { name }), "pen", id),
      iconButton("deleteBill", t("Sheet.deleteNamed", { name }), "trash", id),
    ),
  };
}

const lineRow = ({ note, overwrite, date, user, credits, undone }: AccountLine): SheetRow => ({
  name: note || t(overwrite ? "Account.typed" : "Account.noNote"),
  sub: game.users.get(user)?.name ?? "",
  chips: present(undone && { label: t("Account.undone") }),
  cells: [dayText(date), credits === 0 ? "" : creditsText(credits)],
});

const sumRow = ({ date, credits }: { date: number; credits: number }): SheetRow => ({
  name: t("Account.sum"),
  sub: t("Account.until", { day: dayText(date + PERIOD_SECONDS - 1) }),
  cells: [dayText(date), creditsText(credits)],
});

export function accountContext(actor: AnyActor, editing: boolean) {
  const bills = billsOf(actor);
  const offered = actor.type === "starship" ? SHIP_BILL_KEYS.filter((key) => !new Map(bills).has(key)) : [];
  const adding = (key: string, label: string): SheetButton => ({
    action: "editBill",
    key,
    icon: "plus",
    style: "quiet",
    label,
  });
  const { lines, sums } = accountOf(actor);
  return {
    ...(editing && actor.type === "starship" && { rates: fieldsOf(actor).rates }),
    today: t("Account.today", { day: dayText(game.time.worldTime) }),
    offers: [...offered.map((key) => adding(key, t(`Account.${key}`))), adding("", t("Account.bill"))],
    bills: bills.map((bill) => billRow(actor, bill)),
    headings: [t("Account.date"), t("Dialog.amount")],
    receipts: [...lines.map(lineRow), ...sums.map(sumRow)],
  };
}
