import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { undoWhole } from "../../state/card-plans.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { named } from "../../ui/whom.js";
import { morale, type MoraleOptions, reaction } from "./actions.js";
import { checksMorale, MoraleCard, ReactionCard } from "./card.js";
import { clickMorale, moraleTyped, reactionTyped } from "./commands.js";
import { moraleDialog, reactionDialog } from "./dialogs.js";
import { promptMorale } from "./prompts.js";
import { moralePresenter, reactionPresenter } from "./view.js";

export { morale } from "./actions.js";
export { checksMorale } from "./card.js";
export { clickMorale } from "./commands.js";

export const moraleFeature = {
  cards: {
    morale: { model: MoraleCard, presenter: moralePresenter, undo: undoWhole },
    reaction: { model: ReactionCard, presenter: reactionPresenter },
  },
  commands: {
    morale: { examples: ["/morale -1", "/morale each"], run: moraleTyped },
    reaction: { examples: ["/reaction +1"], run: reactionTyped },
  },
  sheetActions: {
    morale: (actor, key, click) => clickMorale([figureOf(actor)], { ...click, dialog: click.dialog || key !== "" }),
  },
  api: {
    async morale(click, actors: unknown, given: Options<MoraleOptions> = {}) {
      const options = withClick(click, given);
      return (options.dialog ? moraleDialog : morale)(
        await named(actors, options, { role: "actors", suits: checksMorale }),
        options,
      );
    },
    reaction: (click, options: Options<MoraleOptions> = {}) =>
      (options.dialog ? reactionDialog : reaction)(withClick(click, options)),
  },
  watch() {
    hooks.on("updateActor", (actor: unknown, changes: object) => {
      const fell = isOurActor(actor) && actor.system.condition && foundry.utils.hasProperty(changes, "system.hp");
      if (fell) asActiveGm(() => promptMorale(actor));
    });
  },
} satisfies Feature;
