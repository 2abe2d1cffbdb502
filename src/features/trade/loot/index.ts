import { actorsOf, figuresOf } from "../../../foundry/map/tokens.js";
import { isGm } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/post.js";
import type { Feature } from "../../../ui/feature.js";
import { OfferCard } from "../offers/card.js";
import { lootInto, lootSelected, undoLoot } from "./actions.js";
import { lootPresenter } from "./view.js";

export const lootFeature = {
  cards: {
    loot: { model: OfferCard, presenter: lootPresenter, undo: undoLoot },
  },
  tokenTools: { loot: { label: "Link.loot", icon: "sack-dollar", shown: isGm, run: lootSelected } },
  commands: { loot: { examples: ["/loot"], run: lootSelected } },
  api: {
    loot: (from: unknown, to: unknown = [], options: ModeOption = {}) =>
      lootInto(actorsOf(figuresOf(from)), actorsOf(figuresOf(to)), options),
  },
} satisfies Feature;
