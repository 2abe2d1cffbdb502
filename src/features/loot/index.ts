import { lazy } from "../../foundry/lazy.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { isGm } from "../../state/guards.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";
import { OfferCard } from "../offers/card.js";

const { lootInto, lootSelected, undoLoot } = lazy(() => import("./actions.js"));

export const lootFeature = {
  cards: {
    loot: { model: OfferCard, load: async () => (await import("./view.js")).lootPresenter, undo: undoLoot },
  },
  tokenTools: { loot: { label: "Link.loot", icon: "sack-dollar", shown: isGm, run: lootSelected } },
  commands: { loot: { examples: ["/loot"], run: lootSelected } },
  api: {
    loot: (from: unknown, to: unknown = [], options: ModeOption = {}) =>
      lootInto(actorsOf(figuresOf(from)), actorsOf(figuresOf(to)), options),
  },
} satisfies Feature;
