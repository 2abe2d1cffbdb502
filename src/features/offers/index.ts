import { hooks } from "../../foundry/hooks.js";
import { type CardOf, isCardOf } from "../../state/card.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { ClaimCard } from "./card.js";

function grantClaim(message: unknown): void {
  if (isCardOf(message, "claim") && !message.system.refusal)
    asActiveGm(async () => (await import("./claims.js")).grant(message));
}

function finishMoves(offer: CardOf<"loot"> | CardOf<"shop">): void {
  if (offer.author?.isGM && offer.system.standing.some(([, { state }]) => state === "taking"))
    asActiveGm(async () => (await import("./moves.js")).finishMoves(offer));
}

export const offersFeature = {
  cards: { claim: { model: ClaimCard, load: async () => (await import("./view.js")).claimPresenter } },
  watch: () => void hooks.on("createChatMessage", grantClaim),
  async ready() {
    for (const message of game.messages.contents as unknown[])
      if (isCardOf(message, "loot") || isCardOf(message, "shop")) finishMoves(message);
      else grantClaim(message);
  },
} satisfies Feature;
