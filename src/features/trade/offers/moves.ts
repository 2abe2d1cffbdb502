/** Taking from an offer: the move is written on its card, checked against what is left, and only then delivered. */

import { stockIn } from "../../../data/ledger/schema.js";
import { stockOf } from "../../../data/ledger/stock.js";
import { actorAt, creditsOf } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { fixedId } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import { change, undoChange } from "../../../state/change.js";
import { Draft } from "../../../state/draft.js";
import { mustEdit, ownedActorAt } from "../../../state/guards.js";
import { updateCard } from "../../../state/post.js";
import { progressOf } from "../../../state/progress.js";
import { Queue } from "../../../state/queue.js";
import { warningOfLimits } from "../../inventory/index.js";
import { book } from "../book.js";
import type { Move, Taking } from "./card.js";
import { itemOfGood, type Offer, supply } from "./goods.js";

export type Wish = Taking & { credits?: number; askedBy?: string };

const queue = new Queue();

/** Loot is on offer once it has left the fallen, who may have been deleted since. */
export const isOpen = (card: Offer): boolean =>
  !card.system.closed && ["done", "none", "expired"].includes(progressOf(card));

function describe(
  draft: Draft,
  { system: { goods, terms, title } }: Offer,
  { takes, credits = 0, askedBy = "" }: Wish,
  receipt = "",
): void {
  draft.change.askedBy = askedBy;
  const charges = takes.map(({ good: id, quantity }) => {
    const good = goods.find((one) => one.id === id);
    if (!good) throw new Refusal("noSuchRow");
    // Two tabs of one GM may both deliver. With a fixed id they create the same item.
    return supply(draft, itemOfGood(good), quantity, terms.asks, fixedId(receipt, id));
  });
  book(draft, title, credits > 0 ? [{ name: t("Sheet.credits"), quantity: 1, credits }, ...charges] : charges);
}

/** With no wishes, it checks the moves that are on the card. */
function mustBeLeft({ system: { goods, left, creditsLeft } }: Offer, wishes: readonly Wish[] = []): void {
  const wanted = (id: string) =>
    wishes.flatMap(({ takes }) => takes).reduce((sum, { good, quantity }) => sum + (good === id ? quantity : 0), 0);
  const short = goods.find(({ id }) => (left.get(id) ?? 0) < wanted(id));
  const rest = left.get(short?.id ?? "") ?? 0;
  if (short) throw new Refusal(rest > 0 ? "notThatManyLeft" : "noneLeftOf", { name: short.name, left: rest });
  if (wishes.reduce((sum, { credits = 0 }) => sum - credits, creditsLeft) < 0) throw new Refusal("nothingLeft");
}

export function mustBeOnOffer(card: Offer, wishes: readonly Wish[]): void {
  if (!isOpen(card)) throw new Refusal("offerClosed");
  if (wishes.every(({ takes, credits }) => takes.length === 0 && !credits)) throw new Refusal("nothingLeft");
  mustBeLeft(card, wishes);
  for (const wish of wishes) describe(new Draft(ownedActorAt(wish.to)), card, wish);
}

const mark = (card: Offer, id: string, as: "delivered" | "returned") =>
  as === "delivered" ? updateCard(card, { delivered: { [id]: true } }) : updateCard(card, { returned: { [id]: true } });

/** A move that cannot be delivered goes back on offer. Another of the GM's tabs may be ahead of this one. */
async function deliver(card: Offer, id: string, move: Move): Promise<void> {
  const name = card.system.receiptOf(id);
  try {
    const actor = ownedActorAt(move.to);
    const once = (draft: Draft) => {
      if (!card.system.standing.some(([other]) => other === id)) throw new Refusal("offerClosed");
      mustBeLeft(card);
      describe(draft, card, move, name);
    };
    await warningOfLimits(actor, () => change(actor, once, { name }));
    await mark(card, id, "delivered");
  } catch (error) {
    if (error instanceof Refusal && error.reason !== "cardDeleted") await mark(card, id, "returned");
    throw error;
  } finally {
    const actor = actorAt(move.to.uuid);
    if (actor?.isOwner && card.system.returned[id]) await undoChange(actor, name);
  }
}

/** Delivers each move that is still waiting, even if an earlier one is refused. */
async function deliverAll(card: Offer, ids: readonly string[]): Promise<void> {
  const moves = card.system.undelivered.filter(([id]) => ids.includes(id));
  const failures: unknown[] = [];
  for (const [id, move] of moves) await deliver(card, id, move).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** `wishesOf` runs after every earlier move from this client, and gives each wish the id of its move. */
export function take(card: Offer, wishesOf: () => Record<string, Wish>): Promise<void> {
  mustEdit(card);
  return queue.add(async () => {
    const wishes = wishesOf();
    const fresh = Object.entries(wishes).filter(([id]) => !card.system.moves[id]);
    if (fresh.length > 0) {
      mustBeOnOffer(
        card,
        fresh.map(([, wish]) => wish),
      );
      await updateCard(card, { moves: Object.fromEntries(fresh) });
    }
    await deliverAll(card, Object.keys(wishes));
  });
}

export const finishMoves = (card: Offer): Promise<void> =>
  queue.add(() => deliverAll(card, Object.keys(card.system.moves)));

function mustStillHave(card: Offer, moves: readonly [string, Move][]): void {
  const given = new Map<string, number>();
  for (const [id, { to }] of moves) {
    const actor = actorAt(to.uuid) && ownedActorAt(to);
    if (!actor) continue;
    const [{ receipts }, name] = [actor.system, card.system.receiptOf(id)];
    if (card.system.delivered[id] && receipts.named(name).length === 0) throw new Refusal("expired", { name: to.name });
    const done = receipts.standing(name);
    for (const { tally, amount } of done ? stockIn(done).filter((one) => one.amount > 0) : []) {
      const total = (given.get(`${to.uuid} ${tally}`) ?? 0) + amount;
      given.set(`${to.uuid} ${tally}`, total);
      if (total > (tally === "credits" ? creditsOf(actor) : stockOf(actor, tally).value))
        throw new Refusal("noLongerHasThat", {
          name: to.name,
          item: JSON.parse(done?.items.find((one) => one.id === tally)?.data ?? "{}").name ?? t("Sheet.credits"),
        });
    }
  }
}

/** Puts back one move, or with no id all of them, and then none can be made. Nothing changes unless all can go back. */
export function putBack(card: Offer, only?: string): Promise<void> {
  mustEdit(card);
  return queue.add(async () => {
    const moves = card.system.standing.filter(([id]) => id === (only ?? id));
    mustStillHave(card, moves);
    if (!only && !card.system.closed) await updateCard(card, { closed: true });
    for (const [id, { to }] of moves.toReversed()) {
      const actor = actorAt(to.uuid);
      if (actor) await undoChange(actor, card.system.receiptOf(id));
      await mark(card, id, "returned");
    }
  });
}
