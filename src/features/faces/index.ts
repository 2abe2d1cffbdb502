import { asPerson } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

export const facesFeature = {
  sheetActions: { chooseFace: async (actor) => (await import("./window.js")).openFaces(asPerson(actor)) },
} satisfies Feature;
