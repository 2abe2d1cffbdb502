import { removeLeftovers } from "./scratch.js";
import { openSelfCheck } from "./window.js";
import type { Feature } from "../../ui/feature.js";

export const selfCheckFeature = {
  settingsMenus: {
    selfCheck: { texts: "SelfCheck", icon: "stethoscope", run: openSelfCheck },
  },
  async ready() {
    if (game.user.isActiveGM) await removeLeftovers();
  },
} satisfies Feature;
