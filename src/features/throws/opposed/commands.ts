import { type AnyActor, isPerson } from "../../../data/lookup.js";
import { actingFigures, type Figure, figureOf, targetedFigures } from "../../../foundry/map/tokens.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { Phrase, splitSides } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Options } from "../../../state/arguments.js";
import { acting, type CommandSource } from "../../../ui/chat/commands.js";
import { whom } from "../../../ui/whom.js";
import { readThrow } from "../commands.js";
import { type Contestant, opposed, type OpposedOptions } from "./actions.js";
import { opposedDialog } from "./dialogs.js";

const side = (figure: Figure, text: string): Contestant => ({ figure, test: readThrow(text, [figure.actor]) });

export async function opposeTyped(text: string, source: CommandSource): Promise<void> {
  const [ours, theirs] = splitSides(text, keywords("versus", "ask"));
  const leave = new Phrase(theirs, keywords("ask"));
  const selected = actingFigures().filter(({ actor }) => isPerson(actor));
  // Two selected tokens are the two sides, whatever is still targeted.
  const pair = selected.length === 2 ? selected : [];
  const [first] = pair.length > 0 ? pair : await acting(source, { suits: isPerson, one: true });
  if (!first) return;
  const suits = (actor: AnyActor) => isPerson(actor) && actor !== first.actor;
  const [second] = await whom({ role: "opponent", suits, one: true }, pair, targetedFigures());
  await opposed(side(first, ours), side(second, leave.rest), { leave: leave.has("ask") });
}

export async function opposeCalled(
  first: unknown,
  firstText: string,
  second: unknown,
  secondText: string,
  options: Options<OpposedOptions> = {},
) {
  if (!first || !second) throw new Refusal("noOpponent");
  const [a, b] = [figureOf(first), figureOf(second)];
  if (options.dialog) return opposedDialog(a, firstText, b, secondText, options);
  return opposed(side(a, firstText), side(b, secondText), options);
}
