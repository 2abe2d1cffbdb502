import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { attempt } from "../../foundry/notify.js";
import { isMine } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

const { rollTokenHp, setGoodAt, setHitDice } = lazy(() => import("./actions.js"));

export const npcsFeature = {
  sheetSavers: {
    hitDice: (actor, value) => actor.type === "npc" && setHitDice(actor, Number(value)),
    goodAt: (actor, value) => actor.type === "npc" && setGoodAt(actor, String(value)),
  },
  watch() {
    hooks.on("createToken", (token: TokenDocument.Implementation, _options: object, userId: string) =>
      attempt(() => isMine(userId) && rollTokenHp(token)),
    );
  },
} satisfies Feature;
