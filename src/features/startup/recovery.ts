import { type AnyActor, everyActor, isStack } from "../../data/lookup.js";
import { warn } from "../../foundry/notify.js";
import { Refusal } from "../../rules/refusal.js";
import { keepReply } from "../../state/answers.js";
import { runCard } from "../../state/card-plans.js";
import { type Card, everyCard } from "../../state/card.js";
import { resumeClock } from "../../state/clock.js";
import { followUndo } from "../../state/engine.js";
import { tidyUp } from "../../state/lock.js";
import { mayCarryOut } from "../../state/plan.js";
import { isUnfinished, openReceipts, returnedReceipts } from "../../state/progress.js";
import { resume, takeBackReturned } from "../../state/resume.js";
import { followsHp } from "../../state/statuses.js";

/** An older card's actors may have been restored from a backup since, so it waits for someone to press Finish. */
const RECENT_CARD = 10 * 60 * 1000;

/** Whether tidying might have anything to write.   */
function isUntidy({ system, effects, items }: AnyActor): boolean {
  const stacks: unknown[] = items.contents;
  const patches = [system.tallies.catchUp(), ...stacks.filter(isStack).map((item) => item.system.staleStock)];
  return system.condition !== null || effects.some(followsHp) || patches.some((patch) => Object.keys(patch).length > 0);
}

const hasLooseEnds = (actor: AnyActor): boolean =>
  isUntidy(actor) || openReceipts(actor).length > 0 || returnedReceipts(actor).length > 0;

async function finishActor(actor: AnyActor): Promise<void> {
  if (await resume(actor)) warn(new Refusal("takenBack"));
  await takeBackReturned(actor);
  await tidyUp(actor);
}

const isMineAndRecent = (card: Card): boolean =>
  card.isAuthor && Math.abs(Date.now() - card.system.plan.time) < RECENT_CARD;

/** Finishes whatever was cut short on this user's actors and latest cards. One that fails does not stop the rest. */
export async function finishInterrupted(): Promise<void> {
  const cards = everyCard();
  const owned = everyActor().filter((actor) => actor.isOwner && hasLooseEnds(actor));
  await Promise.all(owned.map((actor) => finishActor(actor).catch(warn)));
  for (const card of cards.filter(isMineAndRecent))
    if (isUnfinished(card) && mayCarryOut(card.system.plan)) await runCard(card).catch(warn);
  if (!game.user.isActiveGM) return;
  await resumeClock();
  for (const card of cards) {
    await keepReply(card);
    if (card.system.plan.waiting) await followUndo(card.system.plan).catch(warn);
  }
}
