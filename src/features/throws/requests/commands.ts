import { isPerson } from "../../../data/lookup.js";
import { actorsOf } from "../../../foundry/map/tokens.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { limitedText } from "../../../rules/formula.js";
import { Phrase, splitPurpose } from "../../../rules/phrases.js";
import { mustBeGm } from "../../../state/guards.js";
import { type Click, type Options, selectedOrParty, withClick } from "../../../ui/click.js";
import { named } from "../../../ui/whom.js";
import { purposeOf, readThrow } from "../commands.js";
import { canAnswer, request, type RequestOptions } from "./actions.js";
import { NOTICE, requestDialog } from "./dialogs.js";

export function requestTyped(text: string, click: Click): Promise<unknown> {
  mustBeGm();
  if (!text) return requestDialog(selectedOrParty(click), NOTICE, click);
  const [terms, purpose] = splitPurpose(text);
  const phrase = new Phrase(terms, keywords("party", "hidden", "blind"));
  const figures = selectedOrParty(phrase.has("party") ? { ...click, selected: [] } : click);

  const test = { ...readThrow(phrase.rest, actorsOf(figures)), purpose: purposeOf(purpose, click) };
  return request(
    figures.filter(({ actor }) => canAnswer(actor, test)),
    test,
    {
      mode: click.mode,
      hideTarget: phrase.has("hidden"),
      hideResults: phrase.has("blind"),
    },
  );
}

export async function requestCalled(
  click: Click,
  actors: unknown,
  text: string,
  given: Options<RequestOptions & { purpose?: string }> = {},
) {
  const options = withClick(click, given);
  const figures = await named(actors, options, { role: "actors", suits: isPerson });
  const typed = readThrow(text, actorsOf(figures));
  const asked = { ...typed, purpose: limitedText(options.purpose ?? typed.purpose) };
  return (options.dialog ? requestDialog : request)(figures, asked, options);
}
