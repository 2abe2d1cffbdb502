import type { Feature } from "../../ui/feature.js";
import { ReportCard } from "./card.js";
import { undoReport } from "./undo.js";
import { reportPresenter } from "./view.js";

export const reportsFeature = {
  cards: {
    report: { model: ReportCard, presenter: reportPresenter, undo: undoReport },
  },
} satisfies Feature;
