import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";
import { OfferCard } from "../offers/card.js";

const actions = () => import("./actions.js");
const lootSelected = async () => (await actions()).lootSelected();

export const lootFeature = {
  cards: {
    loot: {
      model: OfferCard,
      load: async () => (await import("./view.js")).lootPresenter,
      undo: async (card, move) => (await actions()).undoLoot(card, move),
    },
  },
  tokenTools: { loot: { label: "Link.loot", icon: "sack-dollar", shown: () => game.user.isGM, run: lootSelected } },
  commands: { loot: { examples: ["/loot"], run: lootSelected } },
  api: {
    loot: async (from: unknown, to: unknown = [], options: ModeOption = {}) =>
      (await actions()).lootInto(actorsOf(figuresOf(from)), actorsOf(figuresOf(to)), options),
  },
} satisfies Feature;
