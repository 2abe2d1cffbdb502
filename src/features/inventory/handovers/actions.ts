import { aboard } from "../../../data/actors/crew.js";
import { type AnyActor, isCharacter, isCraft, isDead, type Stack } from "../../../data/lookup.js";
import { mustBeInWorld, subjectOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { figureOf, party } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { allow, askingFor } from "../../../state/card-plans.js";
import type { CardOf } from "../../../state/card.js";
import { mustOwn, ownedActorAt, wholeNumber } from "../../../state/guards.js";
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

/** Those who share what an actor hands to the crew: the characters aboard a craft, or else the party. */
export function crewSharing(from: AnyActor): AnyActor[] {
  const seated = isCraft(from)
    ? aboard(from)
        .map(({ person }) => person)
        .filter((person) => isCharacter(person) && !isDead(person))
    : [];
  return [...new Set([...(isOfParty(from) ? party() : []), ...seated])];
}

/** Splits credits evenly, on one card. A giver who is one of the crew keeps a share. */
export function shareOut(from: AnyActor, credits: number): Promise<CardOf<"transfer">> {
  const crew = crewSharing(from);
  mustOwn(from);
  mustBeInWorld(from);
  mustHold(from, null, wholeNumber(credits, Math.max(1, crew.length)));
  const among = crew.map((one) => subjectOf(figureOf(one)));
  const startedAt = crew.every(({ isOwner }) => isOwner) ? Date.now() : 0;
  return post(
    newCard(
      "transfer",
      { from: subjectOf(figureOf(from)), to: among[0], among, credits, startedAt },
      askingFor(from, ...crew),
    ),
  );
}
