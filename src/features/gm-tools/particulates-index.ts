import { toggleParticulates } from "./particulates.js";
import { inform } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import type { Feature } from "../../ui/feature.js";

export const particulatesFeature = {
  api: {
    async toggleParticulates() {
      const on = await toggleParticulates();
      inform(t(on ? "Party.particulatesOn" : "Party.particulatesOff"));
      return on;
    },
  },
} satisfies Feature;
