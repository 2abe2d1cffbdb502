import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";
import { ReportCard } from "./card.js";

const { undoReport } = lazy(() => import("./undo.js"));

export const reportsFeature = {
  cards: {
    report: { model: ReportCard, load: async () => (await import("./view.js")).reportPresenter, undo: undoReport },
  },
} satisfies Feature;
