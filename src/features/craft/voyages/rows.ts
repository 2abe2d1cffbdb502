/** The parts of a voyage that are not the ship's: each person's rest, and the clock. */

import { actorAt, type AnyActor, isPerson } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { type CardOf, postedAt } from "../../../state/card.js";
import { change, undoChange } from "../../../state/change.js";
import { moveClock } from "../../../state/clock.js";
import { Draft } from "../../../state/draft.js";
import { mustOwn, wholeNumber } from "../../../state/guards.js";
import { undoPlan } from "../../../state/plans.js";
import { updateCard } from "../../../state/post.js";
import { expiredStep, liveSteps, progressOf } from "../../../state/progress.js";
import { once } from "../../../state/queue.js";
import { rowName, type RowState, rowState } from "../../../state/rows.js";
import { MAX_NIGHTS, restFor } from "../../time/index.js";
import { mustBeReversible } from "../../trade/index.js";
import { voyagesOf } from "./plan.js";

export type Voyage = CardOf<"voyage">;

export function crewIn(
  card: Voyage,
  state: RowState,
): { actor: AnyActor; receipt: string; row: Voyage["system"]["crew"][number] }[] {
  return card.system.crew.flatMap((row) => {
    const actor = actorAt(row.uuid);
    return actor && rowState(card, row) === state ? [{ actor, row, receipt: rowName(card.id, row) }] : [];
  });
}

/** The clock may have moved just before its mover was cut off. */
export function hasMovedClock({ system: { time } }: Voyage): boolean {
  return time.passed || (time.from !== time.to && game.time.worldTime === time.to);
}

async function passTime(card: Voyage, days: number): Promise<void> {
  if (!hasMovedClock(card)) {
    const span = { from: game.time.worldTime, to: game.time.worldTime + days * DAY_SECONDS };
    await updateCard(card, { time: span });
    if (!hasMovedClock(card)) await moveClock(span);
  }
  await updateCard(card, { time: { passed: true } });
}

export const isClockMine = ({ system: { time } }: Voyage): boolean => game.user.isGM && time.passes && !time.passed;

/** Does whatever is still waiting and is this user's. */
export function carryOut(card: Voyage): Promise<void> {
  return once(`carry out ${card.id}`, async () => {
    const days = wholeNumber(card.system.days, 0, MAX_NIGHTS);
    const stands = () => progressOf(card) === "done";
    for (const { actor, receipt } of crewIn(card, "open").filter((one) => one.actor.isOwner)) {
      const rest = new Draft(actor);
      restFor(rest, days);
      if (stands())
        await change(actor, (draft) => void Object.assign(draft.change, rest.change), {
          name: receipt,
          cardTime: postedAt(card),
        });
    }
    if (stands() && isClockMine(card)) await passTime(card, days);
  });
}

/** Whether this user owns all that the voyage has changed so far. */
export const mayUndo = (card: Voyage): boolean =>
  [...liveSteps(card), ...crewIn(card, "applied")].every(({ actor }) => actor.isOwner) &&
  (game.user.isGM || !hasMovedClock(card));

function mustHaveEffort(actor: AnyActor, receipt: string): void {
  const freed = actor.system.receipts
    .standing(receipt)
    ?.edits.filter(({ path }) => path.startsWith("system.effort.committed."));
  if (isPerson(actor) && freed && actor.system.effortPool.value < freed.length)
    throw new Refusal("effortSpent", { name: nameOf(actor) });
}

/** The ship goes last, so an undo that is cut short is offered again. */
export function undoVoyage(card: Voyage): Promise<void> {
  return once(`undo voyage ${card.id}`, async () => {
    const [rested, expired] = [crewIn(card, "applied"), expiredStep(card) ?? crewIn(card, "expired")[0]];
    if (expired) throw new Refusal("expired", { name: nameOf(expired.actor) });
    for (const { actor } of [...liveSteps(card), ...rested]) mustOwn(actor);
    if (!mayUndo(card)) throw new Refusal("clockIsGms");
    const voyages = voyagesOf(card.system.ship.uuid);
    if (voyages.includes(card) && voyages.at(-1) !== card) throw new Refusal("laterVoyage");
    mustBeReversible(card);
    for (const { actor, receipt } of rested) mustHaveEffort(actor, receipt);
    if (hasMovedClock(card)) {
      await moveClock(card.system.time, true);
      await updateCard(card, { time: { from: 0, to: 0, passed: false } });
    }
    for (const { actor, receipt } of rested) await undoChange(actor, receipt);
    if (liveSteps(card).length > 0) await undoPlan(card);
  });
}
