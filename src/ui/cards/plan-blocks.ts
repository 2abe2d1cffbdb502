/** What a card says about its plan. */

import { t } from "../../foundry/text/i18n.js";
import type { Card } from "../../state/card.js";
import { isUnfinished, liveSteps, ownsPlan, progressOf, receiptsOf } from "../../state/progress.js";
import type { Button, Maybe } from "../widgets.js";
import { type Block, buttons, note, outcome, undoButton } from "./blocks.js";

/** A plan that was written to this recently is taken to be under way, and not cut short. */
export const UNDER_WAY = 2000;

export function isUnderWay(card: Card): boolean {
  if (!isUnfinished(card)) return false;
  const times = [
    card.system.plannedAt ?? 0,
    ...liveSteps(card)
      .flatMap(receiptsOf)
      .map(({ time }) => time),
  ];
  return times.some((time) => Math.abs(Date.now() - time) < UNDER_WAY);
}

/** The frame adds this to any card whose plan failed or was cut short. */
export function troubleBlock(card: Card): Maybe<Block<"finish">> {
  const progress = progressOf(card);
  if (progress === "failed") return { verdict: outcome(false, t("Card.notDone")) };
  if ((progress !== "doing" && progress !== "undoing") || isUnderWay(card)) return null;
  const finish: Button<"finish"> = { action: "finish", style: "main", label: t("Card.finish") };
  return { status: t(`Card.unfinished.${progress}`), buttons: ownsPlan(card) ? [finish] : [] };
}

/** The Undo of a card that can be taken back as a whole. `flagged` is what the card says, where no receipt can. */
export function undoBlock(card: Card, mayUndo: boolean, flagged: "done" | "undone"): Maybe<Block<"undo">> {
  const progress = progressOf(card);
  const known = progress !== "none" && progress !== "expired";
  if ((known ? progress : flagged) === "undone") return note(t("Card.undone"));
  if (progress === "expired") return mayUndo && note(t("Card.tooOld"));
  return buttons(mayUndo && ownsPlan(card) && (!known || progress === "done") && undoButton());
}
