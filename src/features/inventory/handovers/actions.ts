import type { AnyActor, Stack } from "../../../data/lookup.js";
import { mustBeInWorld, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { allow, askingFor } from "../../../state/card-plans.js";
import type { CardOf } from "../../../state/card.js";
import { mustOwn, ownedActorAt } from "../../../state/guards.js";
import { newCard } from "../../../state/messages.js";
import { post } from "../../../state/post.js";
import { mustSuit } from "../actions.js";
import { warningOfLimits } from "../limits.js";
import { goodsOf, mustHold } from "./steps.js";

interface Move {
  from: AnyActor;
  to: AnyActor;
  /** Null for credits. */
  item: Stack | null;
  amount: number;
}

/** Moves gear or credits. Where the user does not own both actors, it resolves to a card that asks the GM to do it. */
export async function transfer({ from, to, item, amount }: Move): Promise<CardOf<"transfer"> | null> {
  if (from === to) throw new Refusal("sameActor");
  for (const actor of [from, to]) mustBeInWorld(actor);
  if (item) mustSuit(item, to);
  mustHold(from, item, amount);
  if (!to.isOwner) mustOwn(from);

  const system = {
    from: subjectOf(figureOf(from)),
    to: subjectOf(figureOf(to)),
    goods: item ? [goodsOf(item, amount)] : [],
    credits: item ? 0 : amount,
  };
  if (!from.isOwner || !to.isOwner) return post(newCard("transfer", system, askingFor(from, to)));
  await warningOfLimits(to, () => post(newCard("transfer", { ...system, startedAt: Date.now() }, askingFor(from, to))));
  return null;
}

export const allowTransfer = (card: CardOf<"transfer">): Promise<void> =>
  warningOfLimits(ownedActorAt(card.system.to), () => allow(card));
