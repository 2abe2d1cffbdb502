import { cardSchema } from "../../data/card-fields.js";
import { choice, decimal, group, integer, list, optionalInteger, text, type Values } from "../../data/fields.js";
import { subjectSchema } from "../../data/subject.js";
import { t } from "../../foundry/text/i18n.js";
import { CardModel } from "../../state/card.js";

export const TRADES = [
  "shop",
  "free",
  "bills",
  "refuel",
  "repairs",
  "cargoBought",
  "cargoSold",
  "delivered",
  "port",
  "job",
  "jobTaken",
  "debt",
] as const;

/** `quantity` is below 0 for what leaves, and `credits` for what is paid. */
export const chargeSchema = () => ({ name: text(), quantity: decimal(1), credits: integer() });
export type Charge = Values<typeof chargeSchema>;

const tradeSchema = () => ({
  ...cardSchema(),
  occasion: choice(TRADES, "shop"),
  subject: group(subjectSchema()),
  /** The name of the shop, if it has one. */
  place: text(),
  charges: list(group(chargeSchema())),
  /** The credits that were left. */
  balance: integer(),
  profit: optionalInteger(),
});

/** Goods or services for credits, on one actor. */
export class TradeCard extends CardModel<ReturnType<typeof tradeSchema>> {
  static override defineSchema() {
    return tradeSchema();
  }

  protected override get isAlwaysWhispered(): boolean {
    return true;
  }

  get title(): string {
    return this.place || t(`Trade.${this.occasion}`);
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    trade: typeof TradeCard;
  }
}
