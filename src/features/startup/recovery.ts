import { type AnyActor, everyActor, isStack } from "../../data/lookup.js";
import { runPlan } from "../../state/plans.js";
import { resume, takeBackReturned } from "../../state/resume.js";
import { tidyUp } from "../../state/lock.js";
import { warn } from "../../foundry/notify.js";
import { Refusal } from "../../rules/refusal.js";
import { keepReply } from "../../state/answers.js";
import { type Card, everyCard } from "../../state/card.js";
import { isReturned, isUnfinished, openReceipts, ownsPlan } from "../../state/progress.js";
import { followsHp } from "../../state/statuses.js";

/** An older card's actors may have been restored from a backup since, so it waits for someone to press Finish. */
const RECENT_CARD = 10 * 60 * 1000;

/** Whether tidying might have anything to write.   */
function isUntidy({ system, effects, items }: AnyActor): boolean {
  const stacks: unknown[] = items.contents;
  const patches = [
    system.tallies.catchUp(),
    system.tallies.moveFormat1(),
    system.staleLists,
    ...stacks.filter(isStack).map((item) => item.system.staleStock),
  ];
  return system.condition !== null || effects.some(followsHp) || patches.some((patch) => Object.keys(patch).length > 0);
}

const hasLooseEnds = (actor: AnyActor): boolean =>
  isUntidy(actor) ||
  openReceipts(actor).length > 0 ||
  actor.system.receipts.all.some((one) => isReturned(one) && actor.system.receipts.stands(one));

async function finishActor(actor: AnyActor): Promise<void> {
  if (await resume(actor)) warn(new Refusal("takenBack"));
  await takeBackReturned(actor);
  await tidyUp(actor);
}

const isMineAndRecent = (card: Card): boolean =>
  card.isAuthor && Math.abs(Date.now() - (card.system.plannedAt ?? 0)) < RECENT_CARD;

/** Finishes whatever was cut short on this user's actors and latest cards. One that fails does not stop the rest. */
export async function finishInterrupted(): Promise<void> {
  const cards = everyCard();
  const owned = everyActor().filter((actor) => actor.isOwner && hasLooseEnds(actor));
  await Promise.all(owned.map((actor) => finishActor(actor).catch(warn)));
  for (const card of cards.filter(isMineAndRecent))
    if (isUnfinished(card) && ownsPlan(card)) await runPlan(card).catch(warn);
  if (game.user.isActiveGM) for (const card of cards) await keepReply(card);
}
