/** Format 1 kept receipts under `hp`, for hit points and Strain alone. They are read from there until they are moved. */

import { SHARES } from "../../rules/hits.js";
import type { Tally } from "../../rules/tally.js";
import { choice, count, flag, group, integer, list, map, text, type Values } from "../fields.js";
import { amountOf, isUndo, type Receipt, type Receipts } from "./receipts.js";
import { emptyChange, type StoredLedger, type StoredReceipt } from "./schema.js";

const hitReceiptSchema = () => ({
  /** Healing is negative. */
  amount: integer(),
  strain: integer(),
  nonLethal: flag(),
  undoes: text(),
  order: count(),
  cardTime: count(),
  user: text(),
  share: choice(SHARES, "full"),
  internal: flag(),
  saved: flag(),
  before: count(),
  after: count(),
  statusAdded: text(),
  statusRemoved: text(),
});

/** A receipt as hooks are given it, and as `hp.receipts` shows it. */
export type HitReceipt = Values<typeof hitReceiptSchema> & { key: string };

export const format1HitPoints = () => ({
  counted: list(text()),
  taken: list(integer()),
  receipts: map(group(hitReceiptSchema())),
  expired: count(),
});
type Format1HitPoints = Values<typeof format1HitPoints>;

/** A move that had left its giver and had not been seen to arrive. The upgrade finishes it. */
export const format1Outgoing = () => group({ id: text(), to: text(), amount: count() });

export const STATUS_PATH = "statuses.";

function fromFormat1(old: Omit<HitReceipt, "key">): StoredReceipt {
  const { order, cardTime, user, share, internal, saved, nonLethal, statusAdded, statusRemoved } = old;
  const amounts = [
    { tally: "hp", amount: -old.amount },
    { tally: "strain", amount: old.strain },
  ];
  const status = (id: string, on: boolean) =>
    id ? [{ item: "", path: STATUS_PATH + id, before: `${!on}`, after: `${on}` }] : [];
  return {
    ...emptyChange(),
    ...(!old.undoes && {
      amounts: amounts.filter(({ amount }) => amount !== 0),
      edits: [...status(statusAdded, true), ...status(statusRemoved, false)],
      hit: { share, internal, saved, nonLethal, stabilises: statusAdded === "frail" && old.before === 0 },
    }),
    order,
    time: cardTime,
    date: 0,
    user,
    cardTime,
    needsVerdict: false,
    typed: false,
    follows: "",
  };
}

/** A ledger with an actor's format-1 receipts in it. What the ledger already has is newer, and wins. */
export function withFormat1(ledger: StoredLedger, hp: Format1HitPoints, isOwn: (key: string) => boolean): StoredLedger {
  const expired = Math.max(ledger.expired, hp.expired);
  const own = Object.entries(hp.receipts).filter(([key]) => isOwn(key));
  if (own.length === 0) return { ...ledger, expired };

  const undone = hp.counted.map((key) => hp.receipts[key]?.undoes);
  const lines = hp.counted.flatMap((key, index) => {
    const old = hp.receipts[key];
    return old && !old.undoes && !undone.includes(key) ? [{ ...old, key, taken: hp.taken[index] ?? 0 }] : [];
  });
  const counted = {
    hp: lines.map(({ key, amount, taken, before, after }) => ({ key, amount: -amount, moved: -taken, before, after })),
    strain: lines.map(({ key, strain }) => ({ key, amount: strain, moved: strain, before: 0, after: strain })),
  };
  const newer = Object.entries(ledger.counted).filter(([, kept]) => kept.some(({ key }) => isOwn(key)));
  return {
    ...ledger,
    receipts: { ...Object.fromEntries(own.map(([key, old]) => [key, fromFormat1(old)])), ...ledger.receipts },
    counted: {
      hp: counted.hp.filter(({ amount }) => amount !== 0),
      strain: counted.strain.filter(({ amount }) => amount !== 0),
      ...Object.fromEntries(newer),
    },
    expired,
  };
}

export function asHitReceipt(receipt: Receipt, hp: Tally): HitReceipt {
  const { key, order, cardTime, user, edits } = receipt;
  const { share, internal, saved, nonLethal } = receipt.hit;
  const { before = hp.value, after = hp.value } = hp.counted.find((line) => line.key === key) ?? {};
  const status = (on: boolean) =>
    edits
      .find(({ path, after: set }) => path.startsWith(STATUS_PATH) && set === `${on}`)
      ?.path.slice(STATUS_PATH.length);
  return {
    key,
    amount: 0 - amountOf(receipt, "hp"),
    strain: amountOf(receipt, "strain"),
    nonLethal,
    undoes: isUndo(receipt) ? key.replace(/\d+$/, `${receipt.turn - 1}`) : "",
    order,
    cardTime,
    user,
    share: share || "full",
    internal,
    saved,
    before,
    after,
    statusAdded: status(true) ?? "",
    statusRemoved: status(false) ?? "",
  };
}

/** What a macro that was written for format 1 reads under `hp`. */
export function format1View(receipts: Receipts, hp: Tally, expired: number): Format1HitPoints {
  const hits = receipts.all.filter(({ name }) => receipts.named(name).some(({ hit }) => hit.share !== ""));
  return {
    counted: hp.counted.map(({ key }) => key),
    taken: hp.counted.map(({ moved }) => 0 - moved),
    receipts: Object.fromEntries(hits.map((receipt) => asHitReceipt(receipt, hp)).map(({ key, ...old }) => [key, old])),
    expired,
  };
}
