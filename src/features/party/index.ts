import { lazy } from "../../foundry/lazy.js";
import { isGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

const { openParty } = lazy(() => import("./window.js"));

export const partyFeature = {
  api: { openParty },
  directory: [{ label: "Party.title", icon: "users", shown: isGm, run: openParty }],
} satisfies Feature;
