import { idOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { redrawCards } from "../../ui/cards/render.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { undoRows } from "../rows/index.js";
import { SaveCard, ThrowCard } from "./card.js";
import { dropCarried, watchCarried } from "./carrying.js";
import { type CalledThrow, clickThrow, rollCalled, rollTyped } from "./commands.js";
import { clickDemand, demandCalled, demandTyped } from "./demands/actions.js";
import { OpposedCard } from "./opposed/card.js";
import { OPPOSE_ENTRY, opposeCalled, opposeTyped } from "./opposed/commands.js";
import { opposedPresenter } from "./opposed/view.js";
import { RequestCard } from "./requests/card.js";
import { requestCalled, requestTyped } from "./requests/commands.js";
import { requestPresenter } from "./requests/view.js";
import { throwPresenter } from "./view.js";

export { correctThrow, rollThrow, throwCard, type ThrowOptions } from "./actions.js";
export { addresseeOf } from "./attitudes.js";
export type { ThrowOrSaveCard } from "./card.js";
export { type Carried, carriedInto, type CarryOptions, heldBy, heldThrow, readCarried } from "./carried.js";
export { clickThrow, readThrow } from "./commands.js";
export { clickDemand, demand, demandStakes, planDemand } from "./demands/actions.js";
export { demandButton } from "./demands/view.js";
export { modifierLines } from "./dialogs.js";
export { opposed } from "./opposed/actions.js";
export { planThrow, storedThrow, throwFor, type ThrowPlan } from "./plan.js";
export { answer, answerMode } from "./requests/actions.js";
export { answeredLine, openLine } from "./requests/answer-lines.js";
export { NOTICE, requestDialog } from "./requests/dialogs.js";
export { ROW_ACTIONS } from "./row-saves.js";

export const throwsFeature = {
  cards: {
    throw: { model: ThrowCard, presenter: throwPresenter, undo: undoRows },
    save: { model: SaveCard, presenter: throwPresenter },
    opposed: { model: OpposedCard, presenter: opposedPresenter },
    request: { model: RequestCard, presenter: requestPresenter },
  },
  commands: {
    throw: {
      examples: ["/throw STR 8+", "/throw Shoot+WIS difficult DM-2", "/throw Sneak 8+ # Past the clerk"],
      run: (text, click) => rollTyped(text, click, false),
    },
    save: { examples: ["/save evasion", "/save physical 12+"], run: (text, click) => rollTyped(text, click, true) },
    opposed: { examples: ["/opposed Sneak vs Notice"], run: opposeTyped },
    request: { examples: ["/request Notice 8+", "/request mental save hidden blind"], run: requestTyped },
    demand: { examples: ["/demand Drop your guns!"], run: demandTyped },
  },
  sheetActions: {
    roll: clickThrow,
    rollOptions: (actor, key, click) => clickThrow(actor, key, { ...click, dialog: true }),
    dropCarried,
    demand: (actor, _key, click) => clickDemand(figureOf(actor), click),
  },
  api: {
    throw: (click, actor: unknown, text: string, options: Options<CalledThrow> = {}) =>
      rollCalled(actor, text, withClick(click, options), false),
    save: (click, actor: unknown, text: string, options: Options<CalledThrow> = {}) =>
      rollCalled(actor, text, withClick(click, options), true),
    opposed: opposeCalled,
    request: requestCalled,
    demand: demandCalled,
  },
  menu: [OPPOSE_ENTRY],
  watch() {
    watchCarried();
    // The odds on these count the attitude of the user's target.
    hooks.on(
      "targetToken",
      (user: unknown) =>
        user === game.user &&
        redrawCards(game.messages.filter(({ type }) => type === "request" || type === "task").map(idOf)),
    );
  },
} satisfies Feature;
