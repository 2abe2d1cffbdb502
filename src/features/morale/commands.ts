import { actingFigures, actorsOf } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { parseOptions } from "../../rules/phrases.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { morale, reaction } from "./actions.js";
import { checksMorale } from "./card.js";

export async function moraleTyped(text: string, source: CommandSource): Promise<void> {
  const options = parseOptions(text, keywords("dm", "each"));
  // The card names whoever is left out of a mixed selection.
  const mixed = actorsOf(actingFigures()).some(checksMorale);
  await morale(mixed ? actingFigures() : await acting(source, { suits: checksMorale }), {
    dm: options.number ?? 0,
    each: options.has("each"),
  });
}

export const reactionTyped = (text: string): Promise<unknown> =>
  reaction({ dm: parseOptions(text, keywords("dm")).number ?? 0 });
