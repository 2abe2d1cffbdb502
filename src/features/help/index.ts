import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";

const { showHelp } = lazy(() => import("./actions.js"));

export const helpFeature = { commands: { starthrow: { examples: [], run: showHelp } } } satisfies Feature;
