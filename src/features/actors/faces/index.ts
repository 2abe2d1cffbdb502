import { openFaces } from "./window.js";
import { asPerson } from "../../../state/guards.js";
import type { Feature } from "../../../ui/feature.js";

export const facesFeature = {
  sheetActions: { chooseFace: (actor) => openFaces(asPerson(actor)) },
} satisfies Feature;
