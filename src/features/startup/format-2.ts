/** Brings a format-1 world onto the ledger. */

import { actorAt, type AnyActor, everyActor, idOf, isStack, type Stack } from "../../data/lookup.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { cardsOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import { update } from "../../state/documents.js";
import type { Draft } from "../../state/draft.js";
import { tidyUp } from "../../state/lock.js";
import { updateCard } from "../../state/post.js";
import { isWaitingForGm, receive } from "../inventory/index.js";

const NOTHING_OUTGOING = { id: "", to: "", amount: 0 };

/** In format 1 a move's id became the id of the arriving item, or joined the receiver's list. */
const hasArrived = (to: AnyActor | null, id: string): boolean =>
  to !== null && (to.items.has(id) || to.system.received.includes(id) || to.system.receipts.standing(id) !== undefined);

/** Delivers a move that had left its giver. If its receiver has gone, the giver has it back. */
async function finishMove(giver: AnyActor, item: Stack | null): Promise<void> {
  const { id, to, amount } = (item ?? giver).system.outgoing;
  if (id === "") return;
  const receiver = actorAt(to);
  const describe = (draft: Draft) => {
    if (!item) draft.add("credits", amount);
    else if (receiver) receive(draft, item, { quantity: amount, ready: false, unopened: item.system.quantity > 0, id });
    else draft.addTo(item, amount);
  };
  if (!hasArrived(receiver, id)) await change(receiver ?? giver, describe, { name: id });
  await change(giver, (draft) => {
    if (!item) draft.set("outgoing", NOTHING_OUTGOING);
    else if (item.system.quantity === 0) draft.removeItem(idOf(item));
    else draft.setOn(item, "outgoing", NOTHING_OUTGOING);
  });
}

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

export async function toFormat2(): Promise<void> {
  await steadyTokens();
  for (const actor of everyActor()) {
    await tidyUp(actor);
    const items: unknown[] = actor.items.contents;
    // A token inherits its actor's unfinished move, which has been finished by now.
    for (const item of [null, ...items.filter(isStack)]) await finishMove(actor, item);
  }
  for (const card of cardsOf("transfer")) {
    if (isWaitingForGm(card) && hasArrived(actorAt(card.system.to.uuid), idOf(card)))
      await updateCard(card, { state: "done" });
  }
}
