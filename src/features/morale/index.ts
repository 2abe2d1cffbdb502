import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import type { Options } from "../../state/arguments.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { morale, type MoraleOptions, reaction, unmarkMorale } from "./actions.js";
import { MoraleCard, ReactionCard } from "./card.js";
import { clickMorale } from "./clicks.js";
import { moraleTyped, reactionTyped } from "./commands.js";
import { moraleDialog, reactionDialog } from "./dialogs.js";
import { offerMorale } from "./offers.js";
import { moralePresenter, reactionPresenter } from "./view.js";

export const moraleFeature = {
  cards: {
    morale: { model: MoraleCard, presenter: moralePresenter, undo: unmarkMorale },
    reaction: { model: ReactionCard, presenter: reactionPresenter },
  },
  commands: {
    morale: { examples: ["/morale -1", "/morale each"], run: moraleTyped },
    reaction: { examples: ["/reaction +1"], run: reactionTyped },
  },
  sheetActions: {
    morale: (actor, key, event) => clickMorale([figureOf(actor)], key !== "" || wantsDialog(event)),
  },
  api: {
    morale: (actors: unknown, options: Options<MoraleOptions> = {}) =>
      (options.dialog ? moraleDialog : morale)(figuresOf(actors), options),
    reaction: (options: Options<MoraleOptions> = {}) => (options.dialog ? reactionDialog : reaction)(options),
  },
  watch() {
    hooks.on("updateActor", (actor: unknown, changes: object) => {
      const fell = isOurActor(actor) && actor.system.condition && foundry.utils.hasProperty(changes, "system.hp");
      if (fell) asActiveGm(() => offerMorale(actor));
    });
  },
} satisfies Feature;
