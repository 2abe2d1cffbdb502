import { lazy } from "../../foundry/lazy.js";
import { setting } from "../../foundry/settings.js";
import type { Feature } from "../../ui/feature.js";

const { fillHotbar } = lazy(() => import("./hotbar.js"));
const { startScenario, welcome } = lazy(() => import("./welcome.js"));

export const scenarioFeature = {
  commands: { scenario: { examples: ["/scenario"], run: startScenario } },
  api: { importScenario: startScenario, fillHotbar },
  async ready() {
    if (game.user.isActiveGM && !setting("welcomed")) await welcome();
  },
} satisfies Feature;
