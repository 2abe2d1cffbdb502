import { lazy } from "../../foundry/lazy.js";
import { asPerson } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

const { openFaces } = lazy(() => import("./window.js"));

export const facesFeature = {
  sheetActions: { chooseFace: (actor) => openFaces(asPerson(actor)) },
} satisfies Feature;
