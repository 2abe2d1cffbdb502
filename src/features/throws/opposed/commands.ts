import { type AnyActor, isPerson } from "../../../data/lookup.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { Phrase, splitSides } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import { isCardOf } from "../../../state/card.js";
import type { MessageMenuEntry } from "../../../ui/chat/menu.js";
import { actingFigures, type Click, type Options, withClick } from "../../../ui/click.js";
import { acting, whom } from "../../../ui/whom.js";
import { readThrow } from "../commands.js";
import { type Contestant, opposed, type OpposedOptions } from "./actions.js";
import { opposedDialog, opposeDialog } from "./dialogs.js";

const side = (figure: Figure, text: string): Contestant => ({ figure, test: readThrow(text, [figure.actor]) });

export async function opposeTyped(text: string, click: Click): Promise<void> {
  const [ours, theirs] = splitSides(text, keywords("versus", "ask"));
  const leave = new Phrase(theirs, keywords("ask"));
  const selected = actingFigures(click).filter(({ actor }) => isPerson(actor));
  // Two selected tokens are the two sides, whatever is still targeted.
  const pair = selected.length === 2 ? selected : [];
  const [first] = pair.length > 0 ? pair : await acting(click, { suits: isPerson, one: true });
  if (!first) return;
  const suits = (actor: AnyActor) => isPerson(actor) && actor !== first.actor;
  const [second] = await whom({ role: "opponent", suits, one: true }, pair, click.targeted);
  await opposed(side(first, ours), side(second, leave.rest), { leave: leave.has("ask"), mode: click.mode });
}

export async function opposeCalled(
  click: Click,
  first: unknown,
  firstText: string,
  second: unknown,
  secondText: string,
  given: Options<OpposedOptions> = {},
) {
  if (!first || !second) throw new Refusal("noOpponent");
  const options = withClick(click, given);
  const a = figureOf(first);
  const b = figureOf(second);
  if (options.dialog) return opposedDialog(a, firstText, b, secondText, options);
  return opposed(side(a, firstText), side(b, secondText), options);
}

export const OPPOSE_ENTRY: MessageMenuEntry = {
  label: "Menu.oppose",
  icon: "people-arrows",
  shown: (message) => isCardOf(message, "throw"),
  async run(message: unknown, click) {
    if (!isCardOf(message, "throw")) return;
    const suits = (actor: AnyActor) => isPerson(actor) && actor.uuid !== message.system.subject.uuid;
    const [opponent] = await whom({ role: "actors", suits, one: true }, actingFigures(click));
    await opposeDialog(message, opponent, click);
  },
};
