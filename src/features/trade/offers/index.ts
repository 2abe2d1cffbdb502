import { hooks } from "../../../foundry/hooks.js";
import { type CardOf, everyCard, isCardOf } from "../../../state/card.js";
import { asActiveGm } from "../../../state/watchers.js";
import type { Feature } from "../../../ui/feature.js";
import { ClaimCard } from "./card.js";
import { grant } from "./claims.js";
import { finishMoves } from "./moves.js";
import { claimPresenter } from "./view.js";

function grantClaim(message: unknown): void {
  if (isCardOf(message, "claim") && !message.system.refusal) asActiveGm(() => grant(message));
}

function finishOffer(offer: CardOf<"loot"> | CardOf<"shop">): void {
  if (offer.author?.isGM && offer.system.undelivered.length > 0) asActiveGm(() => finishMoves(offer));
}

export const offersFeature = {
  cards: { claim: { model: ClaimCard, presenter: claimPresenter } },
  watch: () => void hooks.on("createChatMessage", grantClaim),
  async ready() {
    for (const card of everyCard())
      if (isCardOf(card, "loot") || isCardOf(card, "shop")) finishOffer(card);
      else grantClaim(card);
  },
} satisfies Feature;
