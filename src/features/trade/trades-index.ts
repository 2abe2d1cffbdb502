import type { Feature } from "../../ui/feature.js";
import { undoTrade } from "./actions.js";
import { TradeCard } from "./card.js";
import { tradePresenter } from "./view.js";

export const tradesFeature = {
  cards: {
    trade: { model: TradeCard, presenter: tradePresenter, undo: undoTrade },
  },
} satisfies Feature;
