/** An account's history. It is read from the receipts, and from the lines and sums that outlast them. */
import { DAY_SECONDS } from "../../rules/time.js";
import type { AnyActor } from "../lookup.js";
import type { Patch } from "../patch.js";
import { amountOf, type Receipt, type Receipts } from "./receipts.js";
import type { AccountLine } from "./schema.js";

const KEPT_LINES = 300;

/** Lines are summed this many at a time, so that two clients who do so at once write the same sums. */
const BATCH = 50;

export const PERIOD_SECONDS = 30 * DAY_SECONDS;

type Keyed = [key: string, line: AccountLine];

function linesFor(receipts: Receipts, some: readonly Receipt[]): Keyed[] {
  return some.flatMap((receipt): Keyed[] => {
    const { key, order, time, date, user, askedBy, note, arrival, cardTime, secret, overwrite } = receipt;
    const credits = amountOf(receipt, "credits");
    const line = {
      order,
      time,
      date,
      user: askedBy || user,
      note,
      arrival,
      credits,
      cardTime,
      secret,
      overwrite,
      undone: !receipts.stands(receipt),
    };
    return (credits !== 0 || arrival !== "") && receipts.verdictOn(receipt) === "granted" ? [[key, line]] : [];
  });
}

const oldestFirst = (lines: Keyed[]): Keyed[] =>
  lines.sort(([keyA, a], [keyB, b]) => a.order - b.order || (keyA < keyB ? -1 : 1));

const storedLines = ({ system: { receipts, _source } }: AnyActor): Keyed[] =>
  oldestFirst(Object.entries(_source.ledger.account).filter(([key]) => receipts.isOwn(key)));

/** Both lists are newest first. A sum's `date` is the start of its 30 days. */
export function accountOf(actor: AnyActor): { lines: AccountLine[]; sums: { date: number; credits: number }[] } {
  const { receipts, _source } = actor.system;
  const lines = new Map([...storedLines(actor), ...linesFor(receipts, receipts.all)]);
  const sums = Object.entries(_source.ledger.sums)
    .filter(([key]) => receipts.isOwn(key))
    .map(([key, credits]) => ({ date: Number(key.slice(receipts.prefix.length)) * PERIOD_SECONDS, credits }));
  return {
    lines: oldestFirst([...lines])
      .map(([, line]) => line)
      .reverse(),
    sums: sums.sort((a, b) => b.date - a.date),
  };
}

/** Keeps a line for each dropped receipt that moved credits, and turns the oldest lines into sums. */
export function archivePatch(actor: AnyActor, dropped: readonly Receipt[]): Patch {
  const { receipts, _source } = actor.system;
  const patch: Patch = {};
  for (const [key, line] of linesFor(receipts, dropped)) patch[`system.ledger.account.${key}`] = line;

  const stored = storedLines(actor);
  for (const [key, { date, credits, undone }] of stored.length < KEPT_LINES + BATCH ? [] : stored.slice(0, BATCH)) {
    const period = `${receipts.prefix}${Math.floor(date / PERIOD_SECONDS)}`;
    const path = `system.ledger.sums.${period}`;
    patch[path] = Number(patch[path] ?? _source.ledger.sums[period] ?? 0) + (undone ? 0 : credits);
    patch[`system.ledger.account.${key}`] = undefined;
  }
  return patch;
}
