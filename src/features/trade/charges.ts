import { creditsOf } from "../../data/lookup.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { creditsText, factsText } from "../../foundry/text/labels.js";
import { sum } from "../../rules/modifiers.js";
import type { Draft } from "../../state/draft.js";
import type { Line } from "../../ui/widgets.js";
import { addCredits } from "../inventory/index.js";
import type { Charge } from "./card.js";

const LONGEST_NOTE = 120;

export const totalOf = (charges: readonly Charge[]): number => sum(charges.map(({ credits }) => credits));

/** "Revolver", "3 × Revolver" or "Sold: 3 × Revolver". */
export function chargeName({ name, quantity }: Pick<Charge, "name" | "quantity">): string {
  const goods = Math.abs(quantity) === 1 ? name : `${formatNumber(Math.abs(quantity))} × ${name}`;
  return quantity < 0 ? t("Trade.sold", { goods }) : goods;
}

export const chargeLines = (charges: readonly Charge[]): Line[] =>
  charges.map((charge) => ({
    label: chargeName(charge),
    value: charge.credits === 0 ? "" : creditsText(charge.credits),
  }));

/** Puts charges on an account, and returns its new balance. Only those that are `owed` may leave a debt. */
export function book(draft: Draft, title: string, charges: readonly Charge[], owed = false): number {
  const before = creditsOf(draft.actor);
  // Whatever followed a sale would read as sold too.
  const names = charges.toSorted((a, b) => Number(a.quantity < 0) - Number(b.quantity < 0)).map(chargeName);
  const total = totalOf(charges);
  if (owed) draft.add("credits", total);
  else addCredits(draft, total);
  // Income that is taken back may restore the debt that it had lessened.
  draft.change.mayOwe = owed || before < 0;
  draft.change.note = (charges.length > 0 ? t("Trade.note", { title, charges: factsText(...names) }) : title).slice(
    0,
    LONGEST_NOTE,
  );
  return before + total;
}
