import { isPerson } from "../../data/lookup.js";
import { actorsOf, figureOf } from "../../foundry/map/tokens.js";
import { throwWords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import type { Options } from "../../state/arguments.js";
import { mustOwn, wholeNumber } from "../../state/guards.js";

import { acting, type CommandSource } from "../../ui/chat/commands.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { readCarried } from "../carry/carried.js";
import { undoRows } from "../damage/apply.js";
import { planThrow, readThrow, rollThrow } from "./actions.js";
import { SaveCard, ThrowCard } from "./card.js";
import { clickThrow } from "./clicks.js";

const dialogs = () => import("./dialogs.js");

/** Everyone is checked before anyone rolls. */
async function rollTyped(text: string, source: CommandSource, asSave: boolean): Promise<void> {
  const flies = new Phrase(text, throwWords()).has("pilot", "skill");
  const figures = await acting(source, { suits: (actor) => flies || isPerson(actor) });
  const test = readThrow(text, actorsOf(figures), asSave);
  for (const figure of figures) mustOwn(planThrow(figure, test).figure.actor);
  for (const figure of figures) await rollThrow(figure, test);
}

type CallOptions = Options<{ target?: number; dm?: number; carry?: unknown }>;

async function rollCalled(
  who: unknown,
  text: string,
  { dialog, target, dm = 0, mode, carry }: CallOptions,
  asSave: boolean,
) {
  const figure = figureOf(who);
  const typed = readThrow(text, [figure.actor], asSave);
  const asked = { ...typed, target: target ?? typed.target, dm: typed.dm + wholeNumber(dm) };
  return (dialog ? (await dialogs()).throwDialog : rollThrow)(figure, asked, { mode, carry: readCarried(carry) });
}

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
    save: {
      examples: ["/save evasion", "/save physical 12+"],
      run: (text, source) => rollTyped(text, source, true),
    },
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
