import { actorsOf, figuresOf, selectedOrParty } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import type { Options } from "../../state/arguments.js";
import { mustBeGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { readThrow } from "../throws/actions.js";
import { request, type RequestOptions } from "./actions.js";
import { RequestCard } from "./card.js";

const dialogs = () => import("./dialogs.js");

function requestTyped(text: string): Promise<unknown> {
  mustBeGm();
  const phrase = new Phrase(text, keywords("hidden", "blind"));
  const figures = selectedOrParty();
  return request(figures, readThrow(phrase.rest, actorsOf(figures)), {
    hideTarget: phrase.has("hidden"),
    hideResults: phrase.has("blind"),
  });
}

export const requestsFeature = {
  cards: { request: { model: RequestCard, load: async () => (await import("./view.js")).requestPresenter } },
  commands: {
    request: {
      examples: ["/request Notice 8+", "/request mental save hidden blind"],
      run: async (text) => (text ? requestTyped(text) : (await dialogs()).requestDialog()),
    },
  },
  api: {
    async request(actors: unknown, text: string, options: Options<RequestOptions> = {}) {
      const figures = figuresOf(actors);
      const asked = readThrow(text, actorsOf(figures));
      return (options.dialog ? (await dialogs()).requestDialog : request)(figures, asked, options);
    },
  },
} satisfies Feature;
