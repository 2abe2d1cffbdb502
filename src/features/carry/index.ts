import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { attempt } from "../../foundry/notify.js";
import { isMine } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

const { drop, dropUsed } = lazy(() => import("./actions.js"));

export const carryFeature = {
  sheetActions: { dropCarried: drop },
  watch() {
    hooks.on("createChatMessage", (message: unknown, _options: object, userId: string) =>
      attempt(() => (isMine(userId) || game.user.isActiveGM) && dropUsed(message)),
    );
  },
} satisfies Feature;
