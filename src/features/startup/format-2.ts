/** What a world of format 1 needs, beyond the conversion of each document. Every step is idempotent. */

import { actorAt, type AnyActor, everyActor, idOf, type Stack, stacksOf } from "../../data/lookup.js";
import type { ActorLeftovers } from "../../foundry/migrations/format-3.js";
import { forgetLeftovers, leftoversOf } from "../../foundry/migrations/source.js";
import { saveSetting } from "../../foundry/settings.js";
import { FOLLOWS_HP } from "../../foundry/status-effects.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { isAsking } from "../../state/card-plans.js";
import { cardsOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import { update } from "../../state/documents.js";
import type { Draft } from "../../state/draft.js";
import { updateCard } from "../../state/messages.js";
import { receive } from "../inventory/index.js";

const hasOurArt = ({ texture }: { texture: { src?: string | null | undefined } }): boolean =>
  texture.src?.startsWith(`systems/${SYSTEM_ID}/`) ?? false;

/** A token that still shows one of our icons gets what new ones have: it stays upright, and unlinked ones are numbered. */
async function steadyTokens(): Promise<void> {
  for (const actor of game.actors.filter(
    ({ prototypeToken }) => hasOurArt(prototypeToken) && !prototypeToken.lockRotation,
  ))
    await update(actor, {
      "prototypeToken.lockRotation": true,
      ...(!actor.prototypeToken.actorLink && { "prototypeToken.appendNumber": true }),
    });
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents))
    if (hasOurArt(token) && !token.lockRotation) await update(token, { lockRotation: true });
}

const leftOn = leftoversOf<ActorLeftovers>;

/** In format 1 a move's id became the id of the arriving item, or joined the receiver's list. */
const hasArrived = (to: AnyActor | null, id: string): boolean =>
  to !== null && (to.items.has(id) || Boolean(leftOn(to).received?.includes(id) || to.system.receipts.standing(id)));

/** Delivers a move that had left its giver. If its receiver has gone, the giver has it back. */
async function finishMove(giver: AnyActor, item: Stack | null): Promise<void> {
  const { outgoing } = leftOn(item ?? giver);
  // A token inherits the unfinished moves of its actor.
  const base = giver.token?.baseActor;
  const inherited = base && leftOn(item ? (base.items.get(idOf(item)) ?? {}) : base).outgoing;
  if (!outgoing || outgoing.id === inherited?.id) return;

  const { id, to, amount } = outgoing;
  const receiver = actorAt(to);
  if (item) forgetLeftovers(item);
  const describe = (draft: Draft) => {
    if (!item) draft.add("credits", amount);
    else if (receiver) receive(draft, item, { quantity: amount, ready: false, unopened: item.system.quantity > 0, id });
    else draft.addTo(item, amount);
  };
  // A move that has arrived gets a receipt too, because the receiver's old list goes when the receiver is saved.
  await change(receiver ?? giver, hasArrived(receiver, id) ? () => {} : describe, { name: id });
  if (item?.system.quantity === 0) await change(giver, (draft) => draft.removeItem(idOf(item)));
}

/** The mark tells the status that hit points gave from one that was set by hand. */
async function markCondition({ effects, system: { condition } }: AnyActor): Promise<void> {
  const given = condition && effects.find(({ statuses }) => statuses.size === 1 && statuses.has(condition));
  if (given) await update(given, { [FOLLOWS_HP]: true });
}

export async function toFormat2(): Promise<void> {
  await steadyTokens();
  for (const actor of everyActor()) {
    await markCondition(actor);
    for (const item of [null, ...stacksOf(actor)]) await finishMove(actor, item);
  }
  for (const card of cardsOf("transfer"))
    if (isAsking(card) && hasArrived(actorAt(card.system.to.uuid), idOf(card)))
      await updateCard(card, { ending: "expired" });
  // Walls gave no cover in format 1.
  await saveSetting("wallCover", false);
}
