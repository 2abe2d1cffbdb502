import { lazy } from "../../foundry/lazy.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { SaveCard, ThrowCard } from "./card.js";
import type { CallOptions } from "./commands.js";

const { undoRows } = lazy(() => import("../damage/apply.js"));
const { clickThrow } = lazy(() => import("./clicks.js"));
const { rollCalled, rollTyped } = lazy(() => import("./commands.js"));

export const throwsFeature = {
  cards: {
    throw: { model: ThrowCard, load: async () => (await import("./view.js")).throwPresenter, undo: undoRows },
    save: { model: SaveCard, load: async () => (await import("./view.js")).throwPresenter },
  },
  commands: {
    throw: {
      examples: ["/throw STR 8+", "/throw Shoot+WIS difficult DM-2"],
      run: (text, source) => rollTyped(text, source, false),
    },
    save: { examples: ["/save evasion", "/save physical 12+"], run: (text, source) => rollTyped(text, source, true) },
  },
  sheetActions: {
    roll: (actor, key, event) => clickThrow(actor, key, wantsDialog(event)),
    rollOptions: (actor, key) => clickThrow(actor, key, true),
  },
  api: {
    throw: (actor: unknown, text: string, options: CallOptions = {}) => rollCalled(actor, text, options, false),
    save: (actor: unknown, text: string, options: CallOptions = {}) => rollCalled(actor, text, options, true),
  },
} satisfies Feature;
