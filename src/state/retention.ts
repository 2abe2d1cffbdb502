/** Which receipts an actor no longer keeps. */

import { archivePatch } from "../data/ledger/account.js";
import type { Receipt } from "../data/ledger/receipts.js";
import { type AnyActor, isStack } from "../data/lookup.js";
import type { Patch } from "../data/patch.js";
import { DAY_SECONDS } from "../rules/time.js";
import { cardOfReceipt, isUnfinished } from "./progress.js";
import { isAwaited } from "./waiting.js";

/** Names are counted separately for hit points, for credits and for everything else. */
const KEPT_NAMES = 50;

/** Nobody takes back what was done evenings ago, and a small ledger keeps every write quick. So fewer old names are kept. */
const KEPT_OLD_NAMES = 10;
const OLD_AFTER = 10 * DAY_SECONDS * 1000;

/** A row that is applied and undone over and over keeps this many of its revisions. */
const KEPT_REVISIONS = 4;

const KINDS = ["hp", "credits"];

const kindOf = (revisions: readonly Receipt[]): string =>
  KINDS.find((tally) => revisions.some(({ amounts }) => amounts.some((one) => one.tally === tally))) ?? "";

function isNeeded(actor: AnyActor, receipt: Receipt): boolean {
  // Dropping a receipt that is dated ahead would make every card before that date too old.
  if (actor.system.receipts.isOpen(receipt) || receipt.cardTime > Date.now()) return true;
  if (isAwaited(actor, receipt)) return true;
  const uncounted = receipt.amounts.some(({ tally }) => {
    const item: unknown = actor.items.get(tally);
    return isStack(item) && Object.keys(item.system.staleStock).length > 0;
  });
  const card = cardOfReceipt(receipt);
  return uncounted || (card !== null && isUnfinished(card));
}

export function droppable(actor: AnyActor): Receipt[] {
  const { receipts } = actor.system;
  const newestFirst = [...new Set(receipts.all.map(({ name }) => name).reverse())].map((name) => receipts.named(name));
  return [...Map.groupBy(newestFirst, kindOf).values()].flatMap((names) =>
    names.flatMap((revisions, age) => {
      const isRecent = revisions.some(({ time }) => time > Date.now() - OLD_AFTER);
      // However many undos have been refused since, what stands is kept.
      const old =
        age < (isRecent ? KEPT_NAMES : KEPT_OLD_NAMES) - 1
          ? revisions.slice(0, -KEPT_REVISIONS).filter((revision) => !receipts.stands(revision))
          : revisions;
      return old.length > 0 && revisions.some((receipt) => isNeeded(actor, receipt)) ? [] : old;
    }),
  );
}

/** Write this together with `catchUp`, so that each number includes a receipt before the receipt goes. */
export function dropPatch(actor: AnyActor, dropped: readonly Receipt[]): Patch {
  const { receipts, tallies } = actor.system;
  const { ledger } = actor.system._source;
  // A copy sheds the entries of its original. A token cannot remove what it inherits.
  const isStale = (key: string) => !actor.isToken && !receipts.isOwn(key);
  const isDropped = (key: string) => dropped.some((receipt) => receipt.key === key);
  const removals = (["receipts", "granted", "refused", "open", "waiting", "account", "sums"] as const).flatMap((map) =>
    Object.keys(ledger[map])
      .filter((key) => isStale(key) || isDropped(key))
      .map((key) => [`system.ledger.${map}.${key}`, undefined]),
  );
  const forgotten = dropped.filter((receipt) => receipts.named(receipt.name).at(-1) === receipt);
  const expired = Math.max(0, ...forgotten.map(({ cardTime }) => cardTime));
  return {
    ...Object.fromEntries(removals),
    ...archivePatch(actor, dropped),
    ...(expired > tallies.expired && { "system.ledger.expired": expired }),
  };
}
