import type { Fight } from "../../../data/lookup.js";
import { hooks } from "../../../foundry/hooks.js";
import { charactersOf, itemOf } from "../../../state/arguments.js";
import { ownedCharacter } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/post.js";
import { asActiveGm } from "../../../state/watchers.js";
import type { Feature } from "../../../ui/feature.js";
import { ammoCheck, ammoChecks, resupplies, resupply } from "./actions.js";
import { endCombat } from "./after-combat.js";
import { AmmoCard } from "./card.js";
import { ammoTyped } from "./commands.js";
import { reload } from "./reload.js";
import { undoAmmo } from "./undo.js";
import { ammoPresenter } from "./view.js";

export const ammoFeature = {
  cards: { ammo: { model: AmmoCard, presenter: ammoPresenter, undo: undoAmmo } },
  commands: {
    ammo: { examples: ["/ammo", "/ammo resupply"], run: ammoTyped },
  },
  sheetActions: {
    ammoCheck: (actor) => ammoCheck(ownedCharacter(actor)),
    resupply: (actor) => resupply(ownedCharacter(actor)),
  },
  api: {
    ammoCheck: async (actors: unknown, { mode }: ModeOption = {}) =>
      (await ammoChecks(charactersOf(actors), { mode }))[0],
    resupply: async (actors: unknown, options: ModeOption = {}) => (await resupplies(charactersOf(actors), options))[0],
    reload: (weapon: unknown) => reload(itemOf(weapon, "weapon")),
  },
  watch: () => void hooks.on("deleteCombat", (combat: Fight) => asActiveGm(() => endCombat(combat))),
} satisfies Feature;
