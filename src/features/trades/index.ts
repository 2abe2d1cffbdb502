import type { Feature } from "../../ui/feature.js";
import { TradeCard } from "./card.js";

export const tradesFeature = {
  cards: {
    trade: {
      model: TradeCard,
      load: async () => (await import("./view.js")).tradePresenter,
      undo: async (card) => (await import("./actions.js")).undoTrade(card),
    },
  },
} satisfies Feature;
