/** Which receipts an actor no longer keeps. */

import type { Receipt } from "../data/ledger/receipts.js";
import { type AnyActor, isStack } from "../data/lookup.js";
import type { Patch } from "../data/patch.js";
import { cardOfReceipt, isUnfinished } from "./progress.js";

/** For each of hit points, credits and everything else. */
const KEPT_NAMES = 50;

/** A row that is applied and undone over and over keeps this many of its turns. */
const KEPT_TURNS = 4;

const KINDS = ["hp", "credits"];

const kindOf = (turns: readonly Receipt[]): string =>
  KINDS.find((tally) => turns.some(({ amounts }) => amounts.some((one) => one.tally === tally))) ?? "";

function isNeeded(actor: AnyActor, receipt: Receipt): boolean {
  // Dropping the receipt of a card that is dated ahead would make every card before that date too old.
  if (actor.system.receipts.isOpen(receipt) || receipt.cardTime > Date.now()) return true;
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
    names.flatMap((turns, age) => {
      // However many undos have been refused since, what stands is kept.
      const old = age < KEPT_NAMES - 1 ? turns.slice(0, -KEPT_TURNS).filter((turn) => !receipts.stands(turn)) : turns;
      return old.length > 0 && turns.some((receipt) => isNeeded(actor, receipt)) ? [] : old;
    }),
  );
}

/** It must be written together with every number that has fallen behind. */
export function dropPatch(actor: AnyActor, dropped: readonly Receipt[]): Patch {
  const { receipts, tallies } = actor.system;
  const { ledger } = actor.system._source;
  // A token cannot remove what it inherits.
  const inherited = actor.isToken ? [] : Object.keys(ledger.receipts).filter((key) => !receipts.isOwn(key));
  const removals = [...dropped.map(({ key }) => key), ...inherited].flatMap((key) =>
    (["receipts", "granted", "refused", "open"] as const)
      .filter((map) => key in ledger[map])
      .map((map) => [`system.ledger.${map}.${key}`, undefined]),
  );
  const forgotten = dropped.filter((receipt) => receipts.named(receipt.name).at(-1) === receipt);
  const expired = Math.max(0, ...forgotten.map(({ cardTime }) => cardTime));
  return { ...Object.fromEntries(removals), ...(expired > tallies.expired && { "system.ledger.expired": expired }) };
}
