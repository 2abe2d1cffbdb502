import type { Fight } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { charactersOf } from "../../state/arguments.js";
import { undoWhole } from "../../state/card-plans.js";
import type { CardOf } from "../../state/card.js";
import { clockMove } from "../../state/clock.js";
import { mustEdit } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { restDialog, xpDialog } from "./dialogs.js";
import { ReportCard, reportPresenter } from "./report-card.js";
import { awardXp, endScene, type PassingOptions, rest, type RestOptions } from "./rest.js";
import { bleedByClock, startRound } from "./rounds.js";

export { restDialog, xpDialog } from "./dialogs.js";
export { restFor } from "./recovery.js";
export { awardXp, endScene, rest } from "./rest.js";

function undoReport(card: CardOf<"report">): Promise<void> {
  mustEdit(card);
  if (!card.system.undoable) throw new Refusal("nothingToUndo");
  return undoWhole(card);
}

export const timeFeature = {
  cards: { report: { model: ReportCard, presenter: reportPresenter, undo: undoReport } },
  sheetActions: {
    endScene: (actor, _key, click) => endScene([actor], click),
    rest: (actor, _key, click) => (click.dialog ? restDialog : rest)([actor], click),
  },
  api: {
    endScene: (click, actors: unknown, options: Options<PassingOptions> = {}) =>
      endScene(actorsOf(figuresOf(actors)), withClick(click, options)),
    rest: (click, actors: unknown, options: Options<RestOptions> = {}) =>
      (options.dialog ? restDialog : rest)(actorsOf(figuresOf(actors)), withClick(click, options)),
    awardXp: (click, actors: unknown, amount: number, options: Options = {}) =>
      (options.dialog ? xpDialog : awardXp)(charactersOf(actors), amount, withClick(click, options)),
  },
  watch() {
    hooks.on("updateWorldTime", (now: number, passed: number) => {
      const move = clockMove();
      asActiveGm(() => bleedByClock(now, passed, move));
    });
    hooks.on("updateCombat", (combat: Fight, changes: object) =>
      asActiveGm(() => "round" in changes && startRound(combat, combat.round)),
    );
  },
} satisfies Feature;
