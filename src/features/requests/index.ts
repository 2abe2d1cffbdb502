import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";
import { RequestCard } from "./card.js";

const { requestCalled, requestTyped } = lazy(() => import("./commands.js"));
const { requestDialog } = lazy(() => import("./dialogs.js"));

export const requestsFeature = {
  cards: { request: { model: RequestCard, load: async () => (await import("./view.js")).requestPresenter } },
  commands: {
    request: {
      examples: ["/request Notice 8+", "/request mental save hidden blind"],
      run: (text) => (text ? requestTyped(text) : requestDialog()),
    },
  },
  api: { request: requestCalled },
} satisfies Feature;
