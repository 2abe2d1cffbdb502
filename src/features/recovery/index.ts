import { finishInterrupted } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

export const recoveryFeature = { ready: finishInterrupted } satisfies Feature;
