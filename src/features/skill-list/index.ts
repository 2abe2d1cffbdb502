import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";

const { showSkillList } = lazy(() => import("./window.js"));

export const skillListFeature = {
  settingsMenus: {
    skillList: { texts: "SkillList", icon: "list-check", run: showSkillList },
  },
} satisfies Feature;
