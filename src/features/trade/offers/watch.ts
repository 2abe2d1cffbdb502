import { type CardOf, isCardOf } from "../../../state/card.js";
import { asActiveGm } from "../../../state/watchers.js";
import { grant } from "./claims.js";
import { finishMoves } from "./moves.js";

export function grantClaim(message: unknown): void {
  if (isCardOf(message, "claim") && !message.system.refusal) asActiveGm(() => grant(message));
}

export function finishOffer(offer: CardOf<"loot"> | CardOf<"shop">): void {
  if (offer.author?.isGM && offer.system.undelivered.length > 0) asActiveGm(() => finishMoves(offer));
}
