import { cardSchema, carriesAnything, payloadSchema, targetSchema } from "../../data/card-fields.js";
import { decimal, group, html, list, modifiers, text } from "../../data/fields.js";
import { t } from "../../foundry/text/i18n.js";
import { namesIn } from "../../foundry/text/labels.js";
import { CardModel, type Question } from "../../state/card.js";
import { type Consequence, consequence, savesOf } from "../../state/rows.js";
import { needOf } from "../rows/index.js";

const payloadCardSchema = () => ({
  ...cardSchema(),
  /** What kind of thing happened. An item's card has the item's name as well. */
  occasion: text("damage"),
  name: text(),
  img: text(),
  /** The numbers that the occasion's own line of text needs. */
  facts: modifiers(),
  description: html(),
  modifiers: modifiers(),
  payload: group(payloadSchema()),
  targets: list(group(targetSchema())),
  /** In metres, for a blast that catches those near its targets. */
  radius: decimal(),
});

/** Damage, healing, Strain or a status that needs no attack roll, or just an item's description. */
export class PayloadCard extends CardModel<ReturnType<typeof payloadCardSchema>> {
  static override defineSchema() {
    return payloadCardSchema();
  }

  /** One dose or one dressing treats one patient. */
  get isForOne(): boolean {
    return this.occasion === "use" || this.occasion === "firstAid";
  }

  /** Someone hidden, such as a guard whom a charge has caught, is for the GM to know of. */
  get knownRows(): Consequence[] {
    return this.consequences.filter(({ target }) => game.user.isGM || !target.hidden);
  }

  get hasPayload(): boolean {
    return carriesAnything(this.payload);
  }

  override get summary(): (string | false)[] {
    const { deals, amount, fells } = this.payload;
    return [
      this.name || t(`Occasion.${this.occasion}`),
      deals !== "nothing" && !fells && t(`Card.deals.${deals}`, { amount }),
      namesIn(this.targets.filter(({ hidden }) => !hidden)),
    ];
  }

  override get question(): Question {
    return savesOf(this.parent, this.targets);
  }

  override get consequences(): Consequence[] {
    return this.targets.map((target) => ({
      ...consequence(this.parent, target, this.payload),
      needs: needOf(this.occasion, this.payload),
    }));
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    effect: typeof PayloadCard;
  }
}
