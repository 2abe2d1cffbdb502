import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";

const { removeLeftovers } = lazy(() => import("./leftovers.js"));
const { openSelfCheck } = lazy(() => import("./window.js"));

export const selfCheckFeature = {
  settingsMenus: {
    selfCheck: { texts: "SelfCheck", icon: "stethoscope", run: openSelfCheck },
  },
  async ready() {
    if (game.user.isActiveGM) await removeLeftovers();
  },
} satisfies Feature;
