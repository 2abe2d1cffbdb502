import type { Feature } from "../../ui/feature.js";
import { ReportCard } from "./card.js";
import { undoReport } from "./undo.js";

export const reportsFeature = {
  cards: {
    report: { model: ReportCard, load: async () => (await import("./view.js")).reportPresenter, undo: undoReport },
  },
} satisfies Feature;
