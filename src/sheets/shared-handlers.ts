import type { AnyActor, AnyItem } from "../data/lookup.js";
import { EFFECT_HANDLERS } from "../features/talents/index.js";
import type { Handlers } from "../ui/handlers.js";
import { openRules, show } from "../ui/open.js";

/** The buttons that both actors and items have. */
export const SHARED_HANDLERS = {
  ...EFFECT_HANDLERS,
  rules: (_holder, page) => openRules(page),
  showPortrait: ({ img, name, uuid }) =>
    show(new foundry.applications.apps.ImagePopout({ src: img ?? "", uuid, window: { title: name } })),
} satisfies Handlers<AnyActor | AnyItem>;
