import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { type CardOf, everyCard, isCardOf } from "../../state/card.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { ClaimCard } from "./card.js";

const { grant } = lazy(() => import("./claims.js"));
const { finishMoves } = lazy(() => import("./moves.js"));

function grantClaim(message: unknown): void {
  if (isCardOf(message, "claim") && !message.system.refusal) asActiveGm(() => grant(message));
}

function finishOffer(offer: CardOf<"loot"> | CardOf<"shop">): void {
  if (offer.author?.isGM && offer.system.undelivered.length > 0) asActiveGm(() => finishMoves(offer));
}

export const offersFeature = {
  cards: { claim: { model: ClaimCard, load: async () => (await import("./view.js")).claimPresenter } },
  watch: () => void hooks.on("createChatMessage", grantClaim),
  async ready() {
    for (const card of everyCard())
      if (isCardOf(card, "loot") || isCardOf(card, "shop")) finishOffer(card);
      else grantClaim(card);
  },
} satisfies Feature;
