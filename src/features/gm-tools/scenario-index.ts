import { fillHotbar } from "./starter-macros.js";
import { startScenario, welcome } from "./welcome.js";
import { setting } from "../../foundry/settings.js";
import type { Feature } from "../../ui/feature.js";

export const scenarioFeature = {
  commands: { scenario: { examples: ["/scenario"], run: startScenario } },
  api: { importScenario: startScenario, fillHotbar },
  async ready() {
    if (game.user.isActiveGM && !setting("welcomed")) await welcome();
  },
} satisfies Feature;
