import { type AnyActor, isPerson } from "../../../data/lookup.js";
import { actingFigures } from "../../../foundry/map/tokens.js";
import { isCardOf } from "../../../state/card.js";
import type { Feature } from "../../../ui/feature.js";
import { whom } from "../../../ui/whom.js";
import { OpposedCard } from "./card.js";
import { opposeCalled, opposeTyped } from "./commands.js";
import { opposeDialog } from "./dialogs.js";
import { opposedPresenter } from "./view.js";

export const opposedFeature = {
  cards: { opposed: { model: OpposedCard, presenter: opposedPresenter } },
  commands: { opposed: { examples: ["/opposed Sneak vs Notice"], run: opposeTyped } },
  api: { opposed: opposeCalled },
  menu: [
    {
      label: "Menu.oppose",
      icon: "people-arrows",
      shown: (message) => isCardOf(message, "throw"),
      async run(message: unknown) {
        if (!isCardOf(message, "throw")) return;
        const suits = (actor: AnyActor) => isPerson(actor) && actor.uuid !== message.system.subject.uuid;
        const [opponent] = await whom({ role: "actors", suits, one: true }, actingFigures());
        await opposeDialog(message, opponent);
      },
    },
  ],
} satisfies Feature;
