import type { Fight } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

const { startRound } = lazy(() => import("./actions.js"));

export const turnsFeature = {
  watch() {
    hooks.on("updateCombat", (combat: Fight, changes: object) =>
      asActiveGm(() => "round" in changes && startRound(combat, combat.round)),
    );
  },
} satisfies Feature;
