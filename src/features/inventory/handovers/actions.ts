import { type AnyActor, idOf, ownersOf, type Stack } from "../../../data/lookup.js";
import { mustBeInWorld, nameOf, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { type CardOf, mayEdit } from "../../../state/card.js";
import { mustBeGm, mustEdit, ownedActorAt } from "../../../state/guards.js";
import { runPlan, undoPlan } from "../../../state/plans.js";
import { postCard, updateCard } from "../../../state/post.js";
import { progressOf } from "../../../state/progress.js";
import { once } from "../../../state/queue.js";
import { warningOfLimits } from "../limits.js";
import { mustSuit } from "../actions.js";
import { changedSince } from "../returns.js";
import { mustHold, stackNamed } from "./steps.js";

interface Move {
  from: AnyActor;
  to: AnyActor;
  /** Null for credits. */
  item: Stack | null;
  amount: number;
}

function check({ from, to, item, amount }: Move): void {
  if (from === to) throw new Refusal("sameActor");
  for (const actor of [from, to]) mustBeInWorld(actor);
  if (item) mustSuit(item, to);
  mustHold(from, item, amount);
}

async function carryOut(card: CardOf<"transfer">): Promise<void> {
  try {
    await runPlan(card);
  } catch (error) {
    if (["failed", "undone"].includes(progressOf(card))) await updateCard(card, { state: "declined" });
    throw error;
  }
}

/** Moves gear or credits. Where the user does not own both actors, it resolves to a card that asks the GM to do it. */
export async function transfer(move: Move): Promise<CardOf<"transfer"> | null> {
  const { from, to, item, amount } = move;
  check(move);
  const [giver, receiver] = [subjectOf(figureOf(from)), subjectOf(figureOf(to))];
  if (!from.isOwner && !to.isOwner) throw new Refusal("notOwner", { name: nameOf(from) });
  const system = { from: giver, to: receiver, amount, item: item?.id ?? "", itemName: item?.name ?? "" };
  const posting = { mode: "gm" as const, readers: ownersOf(from, to).map(idOf) };
  if (!from.isOwner || !to.isOwner) return postCard("transfer", system, posting);
  const card = await postCard("transfer", { ...system, state: "done", started: Date.now() }, posting);
  await warningOfLimits(to, () => carryOut(card));
  return null;
}

export const isWaitingForGm = (card: CardOf<"transfer">): boolean =>
  card.system.state === "open" && card.system.started === 0;

export function completeTransfer(card: CardOf<"transfer">): Promise<void> {
  mustBeGm();
  return once(`complete ${card.id}`, async () => {
    if (!isWaitingForGm(card)) return;
    const [from, to] = [ownedActorAt(card.system.from), ownedActorAt(card.system.to)];
    check({ from, to, item: stackNamed(from, card.system), amount: card.system.amount });
    await updateCard(card, { state: "done", started: Date.now() });
    await warningOfLimits(to, () => carryOut(card));
  });
}

export async function declineTransfer(card: CardOf<"transfer">): Promise<void> {
  mustEdit(card);
  if (isWaitingForGm(card)) await updateCard(card, { state: "declined" });
}

/** It is refused if either side has gone, or if the receiver no longer has what was moved. */
export async function undoTransfer(card: CardOf<"transfer">): Promise<void> {
  ownedActorAt(card.system.from);
  const changed = changedSince(ownedActorAt(card.system.to), idOf(card));
  if (changed) throw new Refusal("changedSinceMove", { item: changed.name });
  await undoPlan(card);
  if (mayEdit(card) && card.system.state !== "declined") await updateCard(card, { state: "declined" });
}
