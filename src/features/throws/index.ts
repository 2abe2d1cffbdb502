import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { undoRows } from "../rows/apply.js";
import { SaveCard, ThrowCard } from "./card.js";
import { clickThrow } from "./clicks.js";
import { type CallOptions, rollCalled, rollTyped } from "./commands.js";
import { throwPresenter } from "./view.js";

export const throwsFeature = {
  cards: {
    throw: { model: ThrowCard, presenter: throwPresenter, undo: undoRows },
    save: { model: SaveCard, presenter: throwPresenter },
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
