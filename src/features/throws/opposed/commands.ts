import { type AnyActor, isDead, isPerson } from "../../../data/lookup.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { skillName } from "../../../foundry/skills.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { Phrase, splitPurpose, splitSides } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import { isCardOf } from "../../../state/card.js";
import type { MessageMenuEntry } from "../../../ui/chat/menu.js";
import { actingFigures, type Click, type Options, withClick } from "../../../ui/click.js";
import { acting, oneNamed, whom } from "../../../ui/whom.js";
import { purposeOf, readThrow } from "../commands.js";
import { type Contestant, opposed, type OpposedOptions } from "./actions.js";
import { opposedDialog, opposeDialog } from "./dialogs.js";

const side = (figure: Figure, text: string): Contestant => ({ figure, test: readThrow(text, [figure.actor]) });

function pairIn(click: Click): Figure[] {
  const selected = actingFigures(click).filter(({ actor }) => isPerson(actor) && !isDead(actor));
  return selected.length === 2 ? selected : [];
}

/** Two selected tokens are the two sides, whatever is still targeted. */
async function opponentOf(first: Figure, click: Click): Promise<Figure> {
  const suits = (actor: AnyActor) => isPerson(actor) && actor !== first.actor;
  const pair = pairIn(click);
  const [second] = await whom(
    { role: "opponent", suits, one: true, by: pair.length > 0 ? undefined : first },
    pair,
    click.targeted,
  );
  return second;
}

export async function opposeTyped(given: string, click: Click): Promise<unknown> {
  const [text, purpose] = splitPurpose(given);
  const [ours, theirs] = text ? splitSides(text, keywords("versus", "ask")) : [skillName("sneak"), skillName("notice")];
  const leave = new Phrase(theirs, keywords("ask"));
  const [paired] = pairIn(click);
  const [first] = paired ? [paired] : await acting(click, { suits: isPerson, one: true });
  if (!first) return null;
  const second = await opponentOf(first, click);
  if (!text) return opposedDialog(first, ours, second, theirs, click);
  return opposed(side(first, `${ours} # ${purposeOf(purpose, click)}`), side(second, leave.rest), {
    leave: leave.has("ask"),
    mode: click.mode,
  });
}

export async function opposeCalled(
  click: Click,
  first: unknown,
  firstText: string,
  second: unknown,
  secondText: string,
  given: Options<OpposedOptions> = {},
) {
  const options = withClick(click, given);
  if (!(first && second) && !options.dialog && click.hasMap) throw new Refusal("noOpponent");
  const a = await oneNamed(first, options, { role: "actors", suits: isPerson });
  const b = second ? figureOf(second) : await opponentOf(a, click);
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
