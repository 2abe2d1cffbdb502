import { requestDialog } from "./dialogs.js";
import { actorsOf, figuresOf, selectedOrParty } from "../../../foundry/map/tokens.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { Phrase } from "../../../rules/phrases.js";
import type { Options } from "../../../state/arguments.js";
import { mustBeGm } from "../../../state/guards.js";
import { readThrow } from "../commands.js";
import { request, type RequestOptions } from "./actions.js";

export function requestTyped(text: string): Promise<unknown> {
  mustBeGm();
  const phrase = new Phrase(text, keywords("hidden", "blind"));
  const figures = selectedOrParty();
  return request(figures, readThrow(phrase.rest, actorsOf(figures)), {
    hideTarget: phrase.has("hidden"),
    hideResults: phrase.has("blind"),
  });
}

export async function requestCalled(actors: unknown, text: string, options: Options<RequestOptions> = {}) {
  const figures = figuresOf(actors);
  const asked = readThrow(text, actorsOf(figures));
  return (options.dialog ? requestDialog : request)(figures, asked, options);
}
