/** Writing one receipt, and whatever has to follow it. Everything here runs under the actor's lock. */
import { isUndo, type Receipt, receiptFor, type Receipts } from "../data/ledger/receipts.js";
import {
  type Change,
  type Edit,
  emptyChange,
  needsVerdict,
  stockIn,
  type StoredReceipt,
  type Waiting,
} from "../data/ledger/schema.js";
import { stockOf } from "../data/ledger/stock.js";
import { actorAt, type AnyActor } from "../data/lookup.js";
import type { Patch } from "../data/patch.js";
import { hooks } from "../foundry/hooks.js";
import { nameOf } from "../foundry/map/names.js";
import { Refusal } from "../rules/refusal.js";
import { update } from "./documents.js";
import { editAt, fromNow, isOnActor, isOverridden, patchOf, reversed, valueNow, writeEdits } from "./edits.js";
import { keptOfItems, stacksToUndo, syncItems } from "./items.js";
import { rebase, unseenEditors } from "./rebase.js";
import { droppable, dropPatch } from "./retention.js";
import { dateAboard } from "./waiting.js";

/** Where a change is filed. Two clients that file the same name and revision write the same receipt, so it counts once. */
export interface Filing {
  name: string;
  revision: number;
  cardTime: number;
  /** For a step that has waited, the order that it would have had. */
  order?: number | undefined;
  /** What the receipt's plan leaves for other owners. */
  waiting?: Waiting | undefined;
}

type Marks = Parameters<Receipts["with"]>[0];

/** Writes to the ledger. The same write stores each number that changes, with the list of what that number includes. */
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

/** The receipt that an undo takes back. Any other receipt gives itself. */
const doneBy = ({ system: { receipts } }: AnyActor, receipt: Receipt): Receipt | undefined =>
  receipts.named(receipt.name).findLast((one) => !isUndo(one) && one.revision <= receipt.revision);

/** Why a receipt cannot be granted as things stand, or null if it can. */
function objectionTo(actor: AnyActor, receipt: Receipt): Refusal | null {
  const { receipts, tallies } = actor.system;
  const name = nameOf(actor);
  const isRival = (other: Receipt) => other.key !== receipt.key && receipts.verdictOn(other) !== "refused";
  if (receipt.exclusive && receipts.all.some((other) => other.exclusive === receipt.exclusive && isRival(other)))
    return new Refusal("doneMeanwhile", { name });
  const drawn = stockIn(doneBy(actor, receipt) ?? emptyChange()).filter(({ amount }) => amount < 0 !== isUndo(receipt));
  const left = (tally: string) => (tally === "credits" ? tallies.of(tally) : stockOf(actor, tally)).value;
  return drawn.some(({ tally }) => left(tally) < 0) ? new Refusal("noLongerHas", { name }) : null;
}

/**
 * Writes a receipt, and calls `look` at the moment that it lands. This client has then seen every earlier write and no
 * later one, so of two rival receipts only the later sees the other.
 */
async function lookOnLanding<Seen>(
  actor: AnyActor,
  key: string,
  write: () => Promise<void>,
  look: (receipt: Receipt) => Seen,
): Promise<Seen | undefined> {
  let seen: Seen | undefined;
  const lookOnce = () => {
    const receipt = actor.system.receipts.get(key);
    if (receipt) seen ??= look(receipt);
  };
  const listener = hooks.on("updateActor", lookOnce);
  try {
    await write();
  } finally {
    hooks.off("updateActor", listener);
  }
  lookOnce();
  return seen;
}

export const refuse = (actor: AnyActor, key: string): Promise<void> =>
  writeLedger(actor, { refused: { [key]: true } }, {});

/** The edits that a name's latest revision has yet to write. */
function editsDue(actor: AnyActor, last: Receipt): Edit[] {
  const own = last.edits.filter((edit) => !isOnActor(edit) && !isOverridden(actor, last, edit));
  const done = isUndo(last) && doneBy(actor, last);
  // An undo that was written before its change was granted has no edits of its own.
  if (!done || !(actor.system.receipts.isOpen(done) || last.edits.length === 0)) return own;
  // Some of the change's edits may have landed after the undo was written. Reverse those too.
  const late = reversed(actor, done)
    .filter((edit) => editAt(done, edit)?.after === edit.before)
    .filter((edit) => !isOverridden(actor, last, edit));
  return [...late, ...own];
}

/** Makes items and statuses match a name's latest granted revision. Idempotent. */
async function carryOut(actor: AnyActor, name: string): Promise<void> {
  const revisions = () => actor.system.receipts.named(name);
  const granted = () => revisions().findLast((one) => actor.system.receipts.verdictOn(one) === "granted");
  const last = granted();
  const entries = new Map(revisions().flatMap(({ items }) => items.map((entry) => [entry.id, entry])));
  await syncItems(actor, [...entries.values()], last !== undefined && !isUndo(last));
  const now = last && actor.system.receipts.get(last.key);
  const due = now ? editsDue(actor, now).filter((edit) => valueNow(actor, edit) !== edit.after) : [];
  await writeEdits(actor, due);
  // Another client has undone or redone the change meanwhile.
  if (granted()?.key !== last?.key) await carryOut(actor, name);
}

/** Whether what a receipt took has yet to reach its receiver. */
export function awaitsDelivery({ system: { receipts } }: AnyActor, receipt: Receipt): boolean {
  const theirs = actorAt(receipt.receiver)?.system.receipts;
  const delivered = theirs?.named(receipt.name).some((one) => !isUndo(one) && theirs.verdictOn(one) === "granted");
  return receipt.receiver !== "" && receipts.stands(receipt) && !delivered;
}

async function close(actor: AnyActor, key: string): Promise<void> {
  const receipt = actor.system.receipts.get(key);
  if (!receipt || !actor.system.receipts.isOpen(receipt) || awaitsDelivery(actor, receipt)) return;
  const { items, prints } = keptOfItems(actor, receipt);
  const path = `system.ledger.receipts.${key}`;
  const kept = receipt.items.length > 0 && { [`${path}.items`]: items, [`${path}.prints`]: prints };
  await update(actor, { [`system.ledger.open.${key}`]: undefined, ...kept });
}

/** Does what is left of a receipt that has its verdict. Idempotent. */
export async function complete(actor: AnyActor, { key, name }: Pick<Receipt, "key" | "name">): Promise<void> {
  await carryOut(actor, name);
  await close(actor, key);
}

/** Writes a receipt, and its verdict if it needs one. Throws if the verdict is a refusal. */
async function write(actor: AnyActor, { name, revision, waiting }: Filing, stored: StoredReceipt): Promise<Receipt> {
  const { receipts, tallies } = actor.system;
  const key = receipts.keyFor(name, revision);
  const receipt = { ...stored, key, name, revision };
  const edits = patchOf(stored.edits.filter(isOnActor));
  // Edits keep a receipt open too, because any that land after their own undo have to be reversed.
  const hasMore = stored.needsVerdict || stored.items.length + stored.edits.length > 0;
  const open = hasMore && { open: { [key]: true } };
  const marks = { receipts: { [key]: stored }, ...open, ...(waiting && { waiting: { [key]: waiting } }) };
  const more = { ...tallies.noteBasis(), ...dropPatch(actor, droppable(actor)), ...(!stored.needsVerdict && edits) };

  const landing = await lookOnLanding(
    actor,
    key,
    () => writeLedger(actor, marks, more),
    (landed) => ({
      objection: stored.needsVerdict && objectionTo(actor, landed),
      earlier: unseenEditors(actor, landed, receipts),
    }),
  );
  try {
    if (landing?.objection) throw landing.objection;
    if (stored.needsVerdict) await writeLedger(actor, { granted: { [key]: true }, ...open }, edits);
  } catch (error) {
    await refuse(actor, key);
    await complete(actor, receipt);
    throw error;
  }
  await rebase(actor, receipt, landing?.earlier ?? []);
  return receipt;
}

/** Records a change, judges it if it is a draw or is exclusive, and carries it out. */
export async function record(actor: AnyActor, change: Change, filing: Filing): Promise<Receipt> {
  const { receipts } = actor.system;
  const { cardTime, order } = filing;
  const receipt = await write(actor, filing, {
    ...receiptFor(change, receipts),
    edits: change.edits.map((edit) => fromNow(actor, edit)).filter(({ before, after }) => before !== after),
    cardTime,
    date: dateAboard(actor),
    ...(order !== undefined && { order, late: true }),
    needsVerdict: needsVerdict(change),
  });
  try {
    await complete(actor, receipt);
  } catch (error) {
    // An item that Foundry would not create must not stay paid for.
    if (error instanceof Refusal) await recordUndo(actor, { ...filing, revision: filing.revision + 1 });
    throw error;
  }
  return receipt;
}

/** Undoes a name. If the change has not landed yet, this voids it for whenever it does. */
export async function recordUndo(actor: AnyActor, { name, revision, cardTime }: Filing): Promise<void> {
  const { receipts } = actor.system;
  const done = receipts.standing(name);
  // The last write to a field wins, so undoing the edits of an exclusive change is exclusive too.
  const [topic] = done?.edits.some(isOnActor) ? done.exclusive.split(" ") : [];
  const undo = await write(
    actor,
    { name, revision, cardTime },
    {
      ...receiptFor(emptyChange(), receipts),
      exclusive: topic ? receipts.nextExclusive(topic, done) : "",
      edits: done ? reversed(actor, done) : [],
      items: done ? [...done.items.filter(({ presence }) => presence !== "stocked"), ...stacksToUndo(actor, done)] : [],
      cardTime,
      // Taking back credits or items that were given is a draw.
      needsVerdict: !done || Boolean(topic) || stockIn(done).some(({ amount }) => amount > 0),
    },
  );
  await complete(actor, undo);
}
