import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";
import { TradeCard } from "./card.js";

const { undoTrade } = lazy(() => import("./actions.js"));

export const tradesFeature = {
  cards: {
    trade: { model: TradeCard, load: async () => (await import("./view.js")).tradePresenter, undo: undoTrade },
  },
} satisfies Feature;
