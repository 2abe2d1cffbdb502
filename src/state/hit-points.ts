import type { AnyActor } from "../data/lookup.js";
import { readKey, type Receipt, receiptKey } from "../data/receipts.js";
import { removals } from "../foundry/compat.js";
import { announce, announceBefore } from "../foundry/hooks.js";
import { KEPT_RECEIPTS, settle } from "../rules/ledger.js";
import { clamp } from "../rules/modifiers.js";
import { Refusal } from "../rules/refusal.js";
import { inTurn, write } from "./documents.js";
import { mustOwn } from "./guards.js";
import { setStatus, syncConditions } from "./statuses.js";
import { untilFinished } from "./unfinished.js";

export type Change = Partial<Omit<Receipt, "key" | "order" | "user" | "before" | "after">>;

const NO_CHANGE = {
  amount: 0,
  strain: 0,
  nonLethal: false,
  undoes: "",
  cardTime: 0,
  share: "full",
  internal: false,
  saved: false,
  statusAdded: "",
  statusRemoved: "",
} as const;

/** Writes the change and its receipt as one update, with the whole list of receipts that the new value includes. */
async function record(actor: AnyActor, row: string, change: Change): Promise<Receipt> {
  const { system } = actor;
  const { receipts, ledger, hp } = system;
  const previous = system.receiptFor(row);
  const key = receiptKey(actor.uuid, row, previous ? readKey(previous.key).turn + 1 : 0);
  const asked = { ...NO_CHANGE, ...change };
  const next = settle(ledger, [...receipts, { ...asked, key }], hp.max);
  const receipt = {
    ...asked,
    order: Math.max(0, ...receipts.map(({ order }) => order)) + 1,
    user: game.user.id,
    before: ledger.value,
    after: next.value,
  };

  const dropped = next.counted.slice(0, -KEPT_RECEIPTS);
  const kept = { ...next, counted: next.counted.slice(-KEPT_RECEIPTS), taken: next.taken.slice(-KEPT_RECEIPTS) };
  const expired = Math.max(hp.expired, ...dropped.map((old) => hp.receipts[old]?.cardTime ?? 0));
  const changes = {
    system: { ...system.ledgerData(kept), ...(next.value === 0 && !asked.undoes && system.fallData()) },
  };
  foundry.utils.setProperty(changes, "system.hp.receipts", { [key]: receipt, ...removals(dropped) });
  if (expired > hp.expired) foundry.utils.setProperty(changes, "system.hp.expired", expired);
  await write(actor, changes, { diff: false });
  if (!(key in actor.system.hp.receipts)) throw new Refusal("notSaved");
  return { ...receipt, key };
}

/** A status goes before the hit points change, or someone whose Frail is undone would die of it for a moment. */
function recordWithStatuses(actor: AnyActor, row: string, change: Change, added = "", removed = ""): Promise<Receipt> {
  return untilFinished(actor.uuid, async () => {
    if (removed) await setStatus(actor, removed, false);
    const receipt = await record(actor, row, change);
    if (added) await setStatus(actor, added, true);
    await syncConditions(actor);
    return receipt;
  });
}

/** Applies a row once. `plan` runs in turn, so it sees every earlier write from this client. */
export function applyChange(actor: AnyActor, row: string, plan: () => Change): Promise<Receipt | null> {
  return inTurn(actor.uuid, async () => {
    if (actor.system.receiptFor(row)?.undoes === "") return null;
    const change = plan();
    announceBefore("preApplyDamage", actor, change);
    const receipt = await recordWithStatuses(actor, row, change, change.statusAdded, change.statusRemoved);
    announce("applyDamage", actor, receipt);
    return receipt;
  });
}

/** Takes a row back once. */
export function undoChange(actor: AnyActor, row: string): Promise<Receipt | null> {
  return inTurn(actor.uuid, async () => {
    const original = actor.system.receiptFor(row);
    if (!original || original.undoes) return null;
    const { counted, taken } = actor.system.ledger;
    const amount = -(taken[counted.indexOf(original.key)] ?? 0);
    const change = { undoes: original.key, amount, strain: -original.strain, cardTime: original.cardTime };
    const receipt = await recordWithStatuses(actor, row, change, original.statusRemoved, original.statusAdded);
    announce("undoDamage", actor, original);
    return receipt;
  });
}

/** A change such as "-3" gets a receipt, so that it counts alongside a hit that lands at once. A value just stands. */
export async function changeHitPoints(actor: AnyActor, value: number, relative: boolean): Promise<void> {
  mustOwn(actor);
  const set = () => write(actor, { system: { hp: { value: clamp(value, 0, actor.system.hp.max) } } }, { diff: false });
  await (relative
    ? applyChange(actor, foundry.utils.randomID(), () => ({ amount: 0 - value }))
    : inTurn(actor.uuid, set));
  await syncConditions(actor);
}

/** Runs something that may change the maximum, and moves the present hit points with it. Nobody rises or falls by it. */
export async function keepingWounds(actor: AnyActor, change: () => Promise<unknown>): Promise<void> {
  const { max } = actor.system.hp;
  await change();
  const { value, max: now } = actor.system.hp;
  if (value > 0 && now !== max) await changeHitPoints(actor, Math.max(1, value + now - max), false);
}
