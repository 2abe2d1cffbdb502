import type { Feature } from "../../ui/feature.js";
import { finishInterrupted } from "./recovery.js";

export const recoveryFeature = { ready: finishInterrupted } satisfies Feature;
