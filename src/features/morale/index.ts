import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { actingFigures, actorsOf, figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { parseOptions } from "../../rules/phrases.js";
import type { Options } from "../../state/arguments.js";
import { asActiveGm } from "../../state/watchers.js";
import { acting } from "../../ui/chat/commands.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { checksMorale, morale, type MoraleOptions, reaction, unmarkMorale } from "./actions.js";
import { MoraleCard, ReactionCard } from "./card.js";
import { clickMorale } from "./clicks.js";
import { offerMorale } from "./offers.js";

const dialogs = () => import("./dialogs.js");

export const moraleFeature = {
  cards: {
    morale: { model: MoraleCard, load: async () => (await import("./view.js")).moralePresenter, undo: unmarkMorale },
    reaction: { model: ReactionCard, load: async () => (await import("./view.js")).reactionPresenter },
  },
  commands: {
    morale: {
      examples: ["/morale -1", "/morale each"],
      async run(text, source) {
        const options = parseOptions(text, keywords("dm", "each"));
        // The card names whoever is left out of a mixed selection.
        const mixed = actorsOf(actingFigures()).some(checksMorale);
        await morale(mixed ? actingFigures() : await acting(source, { suits: checksMorale }), {
          dm: options.number ?? 0,
          each: options.has("each"),
        });
      },
    },
    reaction: {
      examples: ["/reaction +1"],
      run: (text) => reaction({ dm: parseOptions(text, keywords("dm")).number ?? 0 }),
    },
  },
  sheetActions: {
    morale: (actor, key, event) => clickMorale([figureOf(actor)], key !== "" || wantsDialog(event)),
  },
  api: {
    morale: async (actors: unknown, options: Options<MoraleOptions> = {}) =>
      (options.dialog ? (await dialogs()).moraleDialog : morale)(figuresOf(actors), options),
    reaction: async (options: Options<MoraleOptions> = {}) =>
      (options.dialog ? (await dialogs()).reactionDialog : reaction)(options),
  },
  watch() {
    hooks.on("updateActor", (actor: unknown, changes: object) => {
      const fell = isOurActor(actor) && actor.system.condition && foundry.utils.hasProperty(changes, "system.hp");
      if (fell) asActiveGm(() => offerMorale(actor));
    });
  },
} satisfies Feature;
