import { showHelp } from "./help.js";
import type { Feature } from "../../ui/feature.js";

export const helpFeature = { commands: { starthrow: { examples: [], run: showHelp } } } satisfies Feature;
