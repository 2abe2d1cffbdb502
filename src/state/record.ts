/** Writing one receipt, and whatever has to follow it. Everything here runs in the actor's turn. */

import { isUndo, type Receipt, receiptFor } from "../data/ledger/receipts.js";
import {
  type Change,
  type Edit,
  emptyChange,
  stockIn,
  type StoredLedger,
  type StoredReceipt,
} from "../data/ledger/schema.js";
import { stockOf } from "../data/ledger/stock.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import type { Patch } from "../data/patch.js";
import { hooks } from "../foundry/hooks.js";
import { nameOf } from "../foundry/map/names.js";
import { Refusal } from "../rules/refusal.js";
import { update } from "./documents.js";
import { fromNow, isOnActor, isOverridden, patchOf, reversed, valueNow, writeEdits } from "./edits.js";
import { syncItems } from "./items.js";
import { droppable, dropPatch } from "./retention.js";

/** How a change is filed. Whoever files the same name and turn writes the same receipt, so it counts once. */
export interface Filing {
  name: string;
  turn: number;
  cardTime: number;
}

type Marks = Partial<Pick<StoredLedger, "receipts" | "granted" | "refused" | "open">>;

/** Writes to the ledger, together with each number that this changes and the list of what that number includes. */
async function writeLedger(actor: AnyActor, marks: Marks, more: Patch): Promise<void> {
  const { tallies, receipts } = actor.system;
  const entries = Object.entries(marks).flatMap(([map, values]) =>
    Object.entries(values).map(([key, value]) => [`system.ledger.${map}.${key}`, value]),
  );
  const patch = { ...more, ...tallies.catchUp(receipts.with(marks)), ...Object.fromEntries(entries) };
  // An update also resolves to nothing when another client has already stored the same.
  const isStored = ([path]: unknown[]) => foundry.utils.hasProperty(actor._source, String(path));
  if (!(await update(actor, patch)) && !entries.every(isStored)) throw new Refusal("notSaved");
}

/** The receipt that a receipt undoes, or else itself. */
const doneBy = ({ system: { receipts } }: AnyActor, receipt: Receipt): Receipt | undefined =>
  receipts.named(receipt.name).findLast((one) => !isUndo(one) && one.turn <= receipt.turn);

/** Why a receipt cannot be granted as things stand, or null if it can. */
function objectionTo(actor: AnyActor, receipt: Receipt): Refusal | null {
  const { receipts, tallies } = actor.system;
  const name = nameOf(actor);
  const isRival = (other: Receipt) => other.key !== receipt.key && receipts.verdictOn(other) !== "refused";
  if (receipt.claim && receipts.all.some((other) => other.claim === receipt.claim && isRival(other)))
    return new Refusal("doneMeanwhile", { name });
  const drawn = stockIn(doneBy(actor, receipt) ?? emptyChange()).filter(({ amount }) => amount < 0 !== isUndo(receipt));
  const left = (tally: string) => (tally === "credits" ? tallies.of(tally) : stockOf(actor, tally)).value;
  return drawn.some(({ tally }) => left(tally) < 0) ? new Refusal("noLongerHas", { name }) : null;
}

/**
 * Take, then look. At the moment that our write lands, this client has seen every earlier write and no later one. So the
 * receipt is judged there and then, and of two rivals the first is granted.
 */
async function judgeOnLanding(actor: AnyActor, key: string, write: () => Promise<void>): Promise<Refusal | null> {
  let objection: Refusal | null | undefined;
  const look = () => {
    const receipt = objection === undefined && actor.system.receipts.get(key);
    if (receipt) objection = objectionTo(actor, receipt);
  };
  const listener = hooks.on("updateActor", look);
  try {
    await write();
  } finally {
    hooks.off("updateActor", listener);
  }
  look();
  return objection ?? null;
}

export const refuse = (actor: AnyActor, key: string): Promise<void> =>
  writeLedger(actor, { refused: { [key]: true } }, {});

/** Edits that are still to be written, for the last word on a name. */
function editsDue(actor: AnyActor, last: Receipt): Edit[] {
  const own = last.edits.filter((edit) => !isOnActor(edit) && !isOverridden(actor, last, edit));
  const done = isUndo(last) && doneBy(actor, last);
  // An undo that had not seen its change granted has no edits.
  if (!done || !(actor.system.receipts.isOpen(done) || last.edits.length === 0)) return own;
  // The change may have gone on landing after its undo was written. A later change may have set the same value itself.
  const late = reversed(actor, done)
    .filter(({ item, path, before }) =>
      done.edits.some((edit) => edit.item === item && edit.path === path && edit.after === before),
    )
    .filter((edit) => !isOverridden(actor, last, edit));
  return [...late, ...own];
}

/** Makes items and statuses match the last word on a name. Doing it twice changes nothing. */
async function carryOut(actor: AnyActor, name: string): Promise<void> {
  const granted = () =>
    actor.system.receipts.named(name).findLast((one) => actor.system.receipts.verdictOn(one) === "granted");
  const last = granted();
  const done = actor.system.receipts.named(name).findLast((one) => !isUndo(one));
  await syncItems(actor, done?.items ?? [], last !== undefined && !isUndo(last));
  const now = last && actor.system.receipts.get(last.key);
  if (now)
    await writeEdits(
      actor,
      editsDue(actor, now).filter((edit) => valueNow(actor, edit) !== edit.after),
    );
  if (granted()?.key !== last?.key) await carryOut(actor, name);
}

/** Whether what a receipt took has yet to reach its receiver. */
export function awaitsDelivery({ system: { receipts } }: AnyActor, receipt: Receipt): boolean {
  const delivered = actorAt(receipt.receiver)
    ?.system.receipts.named(receipt.name)
    .some((one) => !isUndo(one));
  return receipt.receiver !== "" && receipts.stands(receipt) && !delivered;
}

async function close(actor: AnyActor, key: string): Promise<void> {
  const receipt = actor.system.receipts.get(key);
  if (receipt && actor.system.receipts.isOpen(receipt) && !awaitsDelivery(actor, receipt))
    await update(actor, { [`system.ledger.open.${key}`]: undefined });
}

/** Does what is left of a receipt that has its verdict. */
export async function complete(actor: AnyActor, { key, name }: Pick<Receipt, "key" | "name">): Promise<void> {
  await carryOut(actor, name);
  await close(actor, key);
}

async function write(actor: AnyActor, { name, turn }: Filing, stored: StoredReceipt, open: boolean): Promise<Receipt> {
  const { receipts, tallies } = actor.system;
  const key = receipts.keyFor(name, turn);
  const edits = patchOf(stored.edits.filter(isOnActor));
  const opened = open || stored.needsVerdict ? { open: { [key]: true } } : {};
  const first = () =>
    writeLedger(
      actor,
      { receipts: { [key]: stored }, ...opened },
      { ...tallies.noteBasis(), ...dropPatch(actor, droppable(actor)), ...(!stored.needsVerdict && edits) },
    );
  if (stored.needsVerdict) {
    const objection = await judgeOnLanding(actor, key, first);
    try {
      if (objection) throw objection;
      await writeLedger(actor, { granted: { [key]: true }, ...opened }, edits);
    } catch (error) {
      await refuse(actor, key);
      await complete(actor, { key, name });
      throw error;
    }
  } else await first();
  return { ...stored, key, name, turn };
}

/** Records a change, judges it if it draws on a stock or makes a claim, and carries it out. */
export async function record(actor: AnyActor, change: Change, filing: Filing): Promise<Receipt> {
  const edits = change.edits.map((edit) => fromNow(actor, edit));
  const stored = {
    ...receiptFor(change, actor.system.receipts),
    edits: edits.filter(({ before, after }) => before !== after),
    cardTime: filing.cardTime,
    needsVerdict: change.claim !== "" || stockIn(change).some(({ amount }) => amount < 0),
  };
  // Edits that land after their own undo have to be reversed, so they keep a receipt open as well.
  const open = stored.items.length + stored.edits.length > 0;
  const receipt = await write(actor, filing, stored, open);
  try {
    await complete(actor, receipt);
  } catch (error) {
    // An item that Foundry would not create must not stay paid for.
    if (error instanceof Refusal) await recordUndo(actor, { ...filing, turn: filing.turn + 1 });
    throw error;
  }
  return receipt;
}

/** Undoes a name. If its change has not landed, this voids it for whenever it does. */
export async function recordUndo(actor: AnyActor, filing: Filing): Promise<void> {
  const { receipts } = actor.system;
  const done = receipts.standing(filing.name);
  // Fields are last-write-wins, so putting back what a claim has guarded takes a claim too.
  const [topic] = done?.edits.some(isOnActor) ? done.claim.split(" ") : [];
  const stored = {
    ...receiptFor({ ...emptyChange(), claim: topic ? receipts.nextClaim(topic, done) : "" }, receipts),
    edits: done ? reversed(actor, done) : [],
    cardTime: filing.cardTime,
    // Taking back what was given is a draw.
    needsVerdict: !done || Boolean(topic) || stockIn(done).some(({ amount }) => amount > 0),
  };
  const open = (done?.items.length ?? 0) + stored.edits.length > 0;
  await complete(actor, await write(actor, filing, stored, open));
}
