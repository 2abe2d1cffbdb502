import { cardSchema } from "../../../data/card-fields.js";
import { group, list, text } from "../../../data/fields.js";
import { idOf } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import { Refusal } from "../../../rules/refusal.js";
import { authorOwns, CardModel, cardWithId } from "../../../state/card.js";
import type { Step } from "../../../state/plan.js";
import { goodsField } from "../../inventory/index.js";
import { chargeSchema } from "../card.js";
import { isPileCard, type PileCard } from "./card.js";
import { claimSteps } from "./claim-steps.js";

const claimSchema = () => ({
  ...cardSchema(),
  /** The id of the card that shows the pile. */
  source: text(),
  from: group(subjectSchema()),
  to: group(subjectSchema()),
  goods: goodsField(),
  sales: goodsField(),
  /** For a purchase, the shop's name and its prices, as the buyer saw them. They are only shown. */
  place: text(),
  charges: list(group(chargeSchema())),
  /** Why it was not done. */
  refusal: text(),
});

/** A handover from a pile to the author's actor. It asks the GM, whose client allows it at once. */
export class ClaimCard extends CardModel<ReturnType<typeof claimSchema>> {
  static override defineSchema() {
    return claimSchema();
  }

  override get startsLater(): boolean {
    return true;
  }

  protected override get isAlwaysWhispered(): boolean {
    return true;
  }

  protected override get isHandover(): boolean {
    return true;
  }

  /** The GM's own card is the authority on what may be taken. */
  private trustedSource(): PileCard {
    const card = cardWithId(this.source);
    const isForAll = isPileCard(card) && card.author?.isGM && card.whisper.length === 0;
    if (!isForAll || card.system.holder !== this.from.uuid || (card.type === "shop" && !card.system.limited))
      throw new Refusal("noLongerThere");
    if (!authorOwns(this.parent, this.to.uuid)) throw new Refusal("notOwner", { name: this.to.name });
    return card;
  }

  protected override get plannedSteps(): Step[] {
    const { parent, from, to, goods, sales } = this;
    const wish = { to, goods, sales, askedBy: parent.author?.id ?? "" };
    return from.uuid === to.uuid ? [] : claimSteps(idOf(parent), from, () => this.trustedSource(), wish);
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    claim: typeof ClaimCard;
  }
}
