import type { Fight } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { startRound } from "./rounds.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

export const turnsFeature = {
  watch() {
    hooks.on("updateCombat", (combat: Fight, changes: object) =>
      asActiveGm(() => "round" in changes && startRound(combat, combat.round)),
    );
  },
} satisfies Feature;
