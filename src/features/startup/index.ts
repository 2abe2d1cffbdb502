import type { Feature } from "../../ui/feature.js";
import { finishInterrupted } from "./recovery.js";
import { upgradeWorld } from "./upgrade.js";

export const startupFeature = {
  async ready() {
    if (!(await upgradeWorld())) return false;
    await finishInterrupted();
    return true;
  },
} satisfies Feature;
