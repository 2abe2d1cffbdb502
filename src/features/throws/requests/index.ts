import type { Feature } from "../../../ui/feature.js";
import { RequestCard } from "./card.js";
import { requestCalled, requestTyped } from "./commands.js";
import { requestDialog } from "./dialogs.js";
import { requestPresenter } from "./view.js";

export const requestsFeature = {
  cards: { request: { model: RequestCard, presenter: requestPresenter } },
  commands: {
    request: {
      examples: ["/request Notice 8+", "/request mental save hidden blind"],
      run: (text) => (text ? requestTyped(text) : requestDialog()),
    },
  },
  api: { request: requestCalled },
} satisfies Feature;
