import type { Feature } from "../../ui/feature.js";

const openParty = async () => (await import("./window.js")).showParty();

export const partyFeature = {
  api: { openParty },
  directory: [{ label: "Party.title", icon: "users", shown: () => game.user.isGM, run: openParty }],
} satisfies Feature;
