import { formatNumber, t } from "../../foundry/text/i18n.js";
import { creditsText } from "../../foundry/text/labels.js";
import { sum } from "../../rules/modifiers.js";
import type { Line } from "../../ui/widgets.js";
import type { Charge } from "./card.js";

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
