/** What a card says about its plan. */

import { t } from "../../foundry/text/i18n.js";
import { isAsking } from "../../state/card-plans.js";
import { type Card, mayEdit } from "../../state/card.js";
import { liveSteps, mayCarryOut, mayUndo, receiptsOf } from "../../state/plan.js";
import { isUnfinished, progressOf } from "../../state/progress.js";
import type { Button, Maybe } from "../widgets.js";
import { type Block, buttons, note, outcome, undoButton } from "./blocks.js";

/** A plan that was written to this recently is taken to be under way, and not cut short. */
export const UNDER_WAY = 2000;

export function isUnderWay(card: Card): boolean {
  if (!isUnfinished(card)) return false;
  const { plan } = card.system;
  const times = [
    plan.time,
    ...liveSteps(plan)
      .flatMap(receiptsOf)
      .map(({ time }) => time),
  ];
  return times.some((time) => Math.abs(Date.now() - time) < UNDER_WAY);
}

/** Of a card that only starts its plan later, an Undo leaves the rest standing. */
const isTakenBack = (card: Card): boolean =>
  progressOf(card) === "undone" && (!card.system.startsLater || card.system.plan.isHandover === true);

/** The frame adds this to any card whose plan failed, was undone or was cut short. */
export function troubleBlock(card: Card): Maybe<Block<"finish">> {
  const progress = progressOf(card);
  if (isTakenBack(card)) return note(t("Card.undone"));
  if (progress === "failed") return { verdict: outcome(false, t("Card.notDone")) };
  if ((progress !== "doing" && progress !== "undoing") || isUnderWay(card)) return null;
  const finish: Button<"finish"> = { action: "finish", style: "main", label: t("Card.finish") };
  const { plan } = card.system;
  if (mayCarryOut(plan)) return { status: t(`Card.unfinished.${progress}`), buttons: [finish] };
  return {
    status: t(`Card.unfinished.${progress === "undoing" && mayUndo(plan) ? "followed" : progress}`),
    buttons: [],
  };
}

/** The Undo of a card that is taken back as a whole. `isShown` is whether this user has any business with it. */
export function undoBlock(card: Card, isShown: boolean): Maybe<Block<"undo">> {
  const progress = progressOf(card);

  if (progress === "expired") return isShown && note(t("Refusal.tooOld"));
  return buttons(isShown && ["done", "waiting"].includes(progress) && mayUndo(card.system.plan) && undoButton());
}

/** The buttons of a card that asks the GM. With no label, the GM's client allows it unasked. */
export const askingBlock = (card: Card, allowLabel = ""): Maybe<Block<"allow" | "decline">> =>
  isAsking(card) &&
  buttons(
    game.user.isGM && allowLabel && { action: "allow", style: "main", label: allowLabel },
    mayEdit(card) && { action: "decline", label: t(game.user.isGM ? "Card.decline" : "Card.withdraw") },
  );
