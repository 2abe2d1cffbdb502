import { listedActors } from "../../../data/lookup.js";
import { hooks } from "../../../foundry/hooks.js";
import { deleteBill, payBill } from "./actions.js";
import { billDialog } from "./dialogs.js";
import { nameOf } from "../../../foundry/map/names.js";
import { inform } from "../../../foundry/notify.js";
import { t } from "../../../foundry/text/i18n.js";
import type { Feature } from "../../../ui/feature.js";
import { confirmDeletion } from "../../../ui/prompts.js";
import { billsOf } from "./due.js";

function announceBills(now: number, passed: number): void {
  for (const actor of listedActors().filter(({ isOwner }) => isOwner))
    for (const [, { name: bill, due }] of billsOf(actor))
      if (due > now - passed && due <= now) inform(t("Account.fallsDue", { name: nameOf(actor), bill }));
}

export const billsFeature = {
  sheetActions: {
    payBill,
    editBill: billDialog,
    async deleteBill(actor, id) {
      const bill = actor.system.bills[id];
      return bill && (await confirmDeletion(bill)) && deleteBill(actor, id);
    },
  },
  watch: () => void hooks.on("updateWorldTime", announceBills),
} satisfies Feature;
