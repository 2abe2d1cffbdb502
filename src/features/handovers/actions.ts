import {
  actorAt,
  type AnyActor,
  idOf,
  isPerson,
  isStack,
  itemsOf,
  physicalItems,
  type Stack,
} from "../../data/lookup.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { addItems, copyOf, inTurn, write } from "../../state/documents.js";
import { mustBeGm, mustEdit, ownedActorAt, wholeNumber } from "../../state/guards.js";
import { postCard } from "../../state/post.js";
import { mustSuit } from "../inventory/actions.js";

export interface Move {
  from: AnyActor;
  to: AnyActor;
  /** Null for credits. */
  item: Stack | null;
  amount: number;
}

const NOTHING_OUTGOING = { id: "", to: "", amount: 0 };
const REMEMBERED_MOVES = 20;

const held = (from: AnyActor, item: Stack | null): number => (item ? item.system.quantity : from.system.credits);

const hold = (from: AnyActor, item: Stack | null, amount: number, outgoing: object): Promise<unknown> =>
  write(item ?? from, { system: { [item ? "quantity" : "credits"]: amount, outgoing } });

/** A move's id becomes the id of the arriving item, or joins the receiver's list, so a move arrives at most once. */
const hasArrived = (to: AnyActor | null, id: string): boolean =>
  to !== null && (to.items.has(id) || to.system.received.includes(id));

/** Ends a move that has left its giver: forgets it if it arrived, and otherwise takes it back. */
async function resolve(from: AnyActor, item: Stack | null): Promise<void> {
  const { id, to, amount } = (item ?? from).system.outgoing;
  if (id === "") return;
  const left = held(from, item) + (hasArrived(actorAt(to), id) ? 0 : amount);
  await (item && left === 0 ? item.delete() : hold(from, item, left, NOTHING_OUTGOING));
}

function deliver({ from, to, item, amount }: Move, id: string): Promise<unknown> {
  const { credits, received } = to.system;
  if (!item)
    return write(to, { system: { credits: credits + amount, received: [...received, id].slice(-REMEMBERED_MOVES) } });
  // The opened box stays with the giver for as long as they keep any.
  const stored = item.type === "weapon" && { mount: { stored: isPerson(from) || item.system.mount.stored } };
  const sealed = item.type === "gear" && item.system.quantity > 0 && { used: 0 };
  return addItems(
    to,
    [{ ...copyOf(item, { quantity: amount, outgoing: NOTHING_OUTGOING, ...sealed, ...stored }), _id: id }],
    {
      keepId: true,
    },
  );
}

function check({ from, to, item, amount }: Move): void {
  if (from === to) throw new Refusal("sameActor");
  if (item) mustSuit(item, to);
  if (wholeNumber(amount, 1) > held(from, item))
    throw new Refusal("notThatMany", { name: from.name, held: held(from, item) });
}

/** Three writes, each of which leaves a state that `resolve` can finish from, so nothing is lost or doubled. */
function carryOut(move: Move, id: string): Promise<void> {
  const { from, to, item, amount } = move;
  return inTurn("transfer", async () => {
    await resolve(from, item);
    if (hasArrived(to, id)) return;
    check(move);
    await hold(from, item, held(from, item) - amount, { id, to: to.uuid, amount });
    if ((item ?? from).system.outgoing.id !== id) throw new Refusal("notSaved");
    try {
      await deliver(move, id);
    } finally {
      await resolve(from, item);
    }
    if (!hasArrived(to, id)) throw new Refusal("notSaved");
  });
}

/** Moves gear or credits. Where the user does not own both actors, a card asks the GM to do it. */
export async function transfer(move: Move): Promise<CardOf<"transfer"> | null> {
  const { from, to, item, amount } = move;
  check(move);
  if (from.isOwner && to.isOwner) return carryOut(move, foundry.utils.randomID()).then(() => null);
  const [giver, receiver] = [subjectOf(figureOf(from)), subjectOf(figureOf(to))];
  if (!from.isOwner && !to.isOwner) throw new Refusal("notOwner", { name: giver.name });
  const system = { from: giver, to: receiver, amount, item: item?.id ?? "", itemName: item?.name ?? "" };
  return postCard("transfer", system, { mode: "gm" });
}

export async function completeTransfer(card: CardOf<"transfer">): Promise<void> {
  mustBeGm();
  const { item: itemId, itemName, amount, state } = card.system;
  const [from, to] = [ownedActorAt(card.system.from), ownedActorAt(card.system.to)];
  if (state !== "open") return;
  if (!hasArrived(to, idOf(card))) {
    const item: unknown = itemId ? from.items.get(itemId) : null;
    if (item !== null && !isStack(item)) throw new Refusal("deleted", { name: itemName });
    await carryOut({ from, to, item, amount }, idOf(card));
  }
  await write(card, { system: { state: "done" } });
}

export async function declineTransfer(card: CardOf<"transfer">): Promise<void> {
  mustEdit(card);
  if (card.system.state === "open") await write(card, { system: { state: "declined" } });
}

/** Finishes any move that a lost connection left half done. */
export function resumeTransfers(actor: AnyActor): Promise<void> {
  return inTurn("transfer", async () => {
    for (const item of [null, ...physicalItems(actor), ...itemsOf(actor, "fitting")]) await resolve(actor, item);
  });
}
