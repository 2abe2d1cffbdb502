import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { undoWhole } from "../../state/card-plans.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { named } from "../../ui/whom.js";
import { clearMarks, morale, type MoraleOptions } from "./actions.js";
import { checksMorale, MoraleCard, ReactionCard } from "./card.js";
import { clickMorale, moraleTyped, reactionTyped } from "./commands.js";
import { moraleDialog, reactionDialog } from "./dialogs.js";
import { promptMorale } from "./prompts.js";
import { npcOf, reaction, toggleAttitude } from "./reactions.js";
import { moralePresenter, reactionPresenter } from "./view.js";

export { isMarked, morale } from "./actions.js";
export { checksMorale, isStillFighting, markWith } from "./card.js";
export { clickMorale } from "./commands.js";
export { promptCraft, squadOf } from "./prompts.js";

export const moraleFeature = {
  cards: {
    morale: { model: MoraleCard, presenter: moralePresenter, undo: undoWhole },
    reaction: { model: ReactionCard, presenter: reactionPresenter, undo: undoWhole },
  },
  commands: {
    morale: { examples: ["/morale -1", "/morale each"], run: moraleTyped },
    reaction: { examples: ["/reaction +1"], run: reactionTyped },
  },
  sheetActions: {
    morale: (actor, key, click) => clickMorale([figureOf(actor)], { ...click, dialog: click.dialog || key !== "" }),
    reaction: (actor, _key, click) => (click.dialog ? reactionDialog : reaction)({ ...click, npc: npcOf(actor) }),
    attitude: (actor, key) => toggleAttitude(npcOf(actor), key),
  },
  api: {
    async morale(click, actors: unknown, given: Options<MoraleOptions> = {}) {
      const options = withClick(click, given);
      return (options.dialog ? moraleDialog : morale)(
        await named(actors, options, { role: "actors", suits: checksMorale }),
        options,
      );
    },
    reaction(click, given: Options<{ dm?: number; actor?: unknown }> = {}) {
      const options = withClick(click, given);
      return (options.dialog ? reactionDialog : reaction)({
        ...options,
        npc: options.actor ? npcOf(options.actor) : undefined,
      });
    },
  },
  watch() {
    hooks.on("deleteCombat", () => asActiveGm(clearMarks));
    hooks.on("updateActor", (actor: unknown, changes: object) => {
      const fell = isOurActor(actor) && actor.system.condition && foundry.utils.hasProperty(changes, "system.hp");
      if (fell) asActiveGm(() => promptMorale(actor));
    });
  },
} satisfies Feature;
