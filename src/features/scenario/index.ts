import { setting } from "../../foundry/settings.js";
import type { Feature } from "../../ui/feature.js";

const scenario = () => import("./welcome.js");

export const scenarioFeature = {
  commands: { scenario: { examples: ["/scenario"], run: async () => (await scenario()).startScenario() } },
  api: {
    importScenario: async () => (await scenario()).startScenario(),
    fillHotbar: async () => (await scenario()).fillHotbar(),
  },
  async ready() {
    if (game.user.isActiveGM && !setting("welcomed")) await (await scenario()).welcome();
  },
} satisfies Feature;
