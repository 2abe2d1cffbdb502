import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { parseOptions } from "../../rules/phrases.js";
import { actingFigures, type Click } from "../../ui/click.js";
import { acting } from "../../ui/whom.js";
import { morale } from "./actions.js";
import { checksMorale } from "./card.js";
import { moraleDialog } from "./dialogs.js";
import { reaction, selectedNpc } from "./reactions.js";

export async function moraleTyped(text: string, click: Click): Promise<void> {
  const options = parseOptions(text, keywords("dm", "each"));
  // The card names whoever is left out of a mixed selection.
  const selected = actingFigures(click);
  const mixed = actorsOf(selected).some(checksMorale);
  await morale(mixed ? selected : await acting(click, { suits: checksMorale }), {
    mode: click.mode,
    dm: options.number ?? 0,
    each: options.has("each"),
  });
}

export const reactionTyped = (text: string, click: Click): Promise<unknown> =>
  reaction({ mode: click.mode, npc: selectedNpc(click), dm: parseOptions(text, keywords("dm")).number ?? 0 });

export const clickMorale = (figures: readonly Figure[], click: Click): Promise<unknown> =>
  (click.dialog ? moraleDialog : morale)(figures, click);
