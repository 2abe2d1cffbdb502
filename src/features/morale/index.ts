import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import type { Options } from "../../state/arguments.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import type { MoraleOptions } from "./actions.js";
import { MoraleCard, ReactionCard } from "./card.js";

const { morale, reaction, unmarkMorale } = lazy(() => import("./actions.js"));
const { clickMorale } = lazy(() => import("./clicks.js"));
const { moraleTyped, reactionTyped } = lazy(() => import("./commands.js"));
const { moraleDialog, reactionDialog } = lazy(() => import("./dialogs.js"));
const { offerMorale } = lazy(() => import("./offers.js"));

export const moraleFeature = {
  cards: {
    morale: { model: MoraleCard, load: async () => (await import("./view.js")).moralePresenter, undo: unmarkMorale },
    reaction: { model: ReactionCard, load: async () => (await import("./view.js")).reactionPresenter },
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
