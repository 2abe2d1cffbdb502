import type { Feature } from "../../ui/feature.js";
import { ReportCard } from "./report-card.js";
import { undoReport } from "./report-undo.js";
import { reportPresenter } from "./report-view.js";

export const reportsFeature = {
  cards: {
    report: { model: ReportCard, presenter: reportPresenter, undo: undoReport },
  },
} satisfies Feature;
