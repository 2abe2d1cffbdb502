import type { Feature } from "../../ui/feature.js";
import { finishInterrupted } from "./actions.js";

export const recoveryFeature = { ready: finishInterrupted } satisfies Feature;
