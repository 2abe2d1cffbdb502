import type { Feature } from "../../ui/feature.js";

export const skillListFeature = {
  settingsMenus: {
    skillList: {
      texts: "SkillList",
      icon: "list-check",
      run: async () => (await import("./window.js")).showSkillList(),
    },
  },
} satisfies Feature;
