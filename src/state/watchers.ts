/** What the write path does by itself. A hook runs on every client, so each write here names who makes it. */

import { isUndo } from "../data/ledger/receipts.js";
import { lastCopyOf, stockOf } from "../data/ledger/stock.js";
import { actorAffectedBy, type AnyActor, exists, idOf, isOurActor, isStack } from "../data/lookup.js";
import { isOwnWrite } from "../data/patch.js";
import { hooks } from "../foundry/hooks.js";
import { attempt, warn } from "../foundry/notify.js";
import { CONDITIONS } from "../rules/people.js";
import { Refusal } from "../rules/refusal.js";
import { indexAnswer, isUnkeptAnswer, keepReply } from "./answers.js";
import { change } from "./change.js";
import { followUndo } from "./engine.js";
import { tidyUp } from "./lock.js";
import { cardOfReceipt, openReceipts } from "./progress.js";
import { mayDeleteEntry } from "./records.js";
import { resume } from "./resume.js";

/** A receipt that is open for this long has lost its writer. */
const ABANDONED_AFTER = 10_000;

export function asActiveGm(task: () => unknown): void {
  if (game.user.isActiveGM) attempt(task);
}

export const isMine = (userId: string): boolean => userId === game.user.id;

const watched = new Set<string>();

/** The GM's client finishes a receipt whose writer has gone offline, so that credits do not hang until that user is back. */
function watchForAbandoned(actor: AnyActor): void {
  for (const { key, name } of openReceipts(actor).filter((receipt) => !watched.has(receipt.key))) {
    watched.add(key);
    setTimeout(() => {
      watched.delete(key);
      asActiveGm(() => exists(actor) && resume(actor, name));
    }, ABANDONED_AFTER);
  }
}

function onActorUpdate(actor: unknown, changes: object, options: object, userId: string): void {
  if (!isOurActor(actor) || actor.pack) return;
  if (game.user.isActiveGM) watchForAbandoned(actor);
  const latest = actor.system.receipts.all.at(-1);
  const card = latest && cardOfReceipt(latest);
  // A reroll answers its request only once it has been paid for.
  if (latest?.exclusive) asActiveGm(() => keepReply(card));
  if (card && isUndo(latest) && !isMine(userId)) asActiveGm(() => followUndo(card.system.plan));
  if (isMine(userId) && !isOwnWrite(options) && "system" in changes) attempt(() => tidyUp(actor));
}

/** Frail, or an effect on the maximum, can change someone's condition. A condition that is set by hand is left alone. */
function onEffectChange(effect: ActiveEffect.Implementation, ...rest: unknown[]): void {
  const actor = actorAffectedBy(effect);
  if (!actor || actor.pack || CONDITIONS.some((condition) => effect.statuses.has(condition))) return;
  if (isMine(String(rest.at(-1)))) attempt(() => tidyUp(actor));
}

/** A stack that is deleted by hand is kept as an empty copy, so that undoing an earlier move brings back only what moved. */
function onItemDelete(item: unknown, _options: object, userId: string): void {
  const actor: unknown = isStack(item) && item.actor;
  if (!isStack(item) || !isOurActor(actor) || !isMine(userId)) return;
  const { receipts } = actor.system;
  const isKept = lastCopyOf(idOf(item), receipts) && stockOf(actor, idOf(item)).value <= 0;
  if (isKept || receipts.touching(idOf(item)).length === 0) return;
  attempt(() => change(actor, (draft) => draft.noteDeleted(item)));
}

function onMessageChange(message: unknown): void {
  indexAnswer(message);
  asActiveGm(() => keepReply(message));
}

/** Until a GM's client has copied an answer, the answer is the only record of its roll. */
function mayDelete(message: unknown): boolean {
  if (game.user.isGM || !isUnkeptAnswer(message)) return true;
  warn(new Refusal("answerNotKept"));
  return false;
}

export function watchWrites(): void {
  hooks.on("preDeleteChatMessage", mayDelete);
  hooks.on("preDeleteJournalEntry", mayDeleteEntry);
  hooks.on("updateActor", onActorUpdate);
  hooks.on("deleteItem", onItemDelete);
  for (const action of ["create", "update", "delete"]) hooks.on(`${action}ActiveEffect`, onEffectChange);
  for (const action of ["create", "update"]) hooks.on(`${action}ChatMessage`, onMessageChange);
}
