import { showSkillList } from "./skill-window.js";
import type { Feature } from "../../ui/feature.js";

export const skillListFeature = {
  settingsMenus: {
    skillList: { texts: "SkillList", icon: "list-check", run: showSkillList },
  },
} satisfies Feature;
