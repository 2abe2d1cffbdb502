import type { Feature } from "../../ui/feature.js";
import { removeLeftovers } from "./leftovers.js";

export const selfCheckFeature = {
  settingsMenus: {
    selfCheck: {
      texts: "SelfCheck",
      icon: "stethoscope",
      run: async () => (await import("./window.js")).openSelfCheck(),
    },
  },
  async ready() {
    if (game.user.isActiveGM) await removeLeftovers();
  },
} satisfies Feature;
