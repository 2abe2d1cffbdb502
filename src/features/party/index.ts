import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";

const { showParty } = lazy(() => import("./window.js"));

const openParty = () => showParty();

export const partyFeature = {
  api: { openParty },
  directory: [{ label: "Party.title", icon: "users", shown: () => game.user.isGM, run: openParty }],
} satisfies Feature;
