import { openParty } from "./party-window.js";
import { isGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

export const partyFeature = {
  api: { openParty },
  directory: [{ label: "Party.title", icon: "users", shown: isGm, run: openParty }],
} satisfies Feature;
