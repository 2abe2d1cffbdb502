/** What a world of format 2 needs, beyond the conversion of each document. Every step is idempotent. */
import type { ItemData } from "../../data/items/copy.js";
import { type Receipt, receiptFor } from "../../data/ledger/receipts.js";
import { emptyChange } from "../../data/ledger/schema.js";
import { actorAt, type AnyActor, everyActor, idOf, type Starship } from "../../data/lookup.js";
import { type CardLeftovers, oldGoodsId, type OldStock } from "../../foundry/migrations/format-3-cards.js";
import { type ActorLeftovers, SPENT_ABILITY } from "../../foundry/migrations/format-3.js";
import { leftoversOf } from "../../foundry/migrations/source.js";
import { saveSetting } from "../../foundry/settings.js";
import { type Card, type CardOf, cardsOf, cardWithId, everyCard, isCardOf, postedAt } from "../../state/card.js";
import { change } from "../../state/change.js";
import { clockStep, noteClockStep } from "../../state/clock.js";
import { remove, unlessBeaten, update } from "../../state/documents.js";
import { Draft } from "../../state/draft.js";
import { editAt, patchOf, valueNow } from "../../state/edits.js";
import { updateCard } from "../../state/messages.js";
import { liveSteps, revisionOf } from "../../state/plan.js";
import { stepOf } from "../../state/post.js";
import { progressOf } from "../../state/progress.js";
import { resume } from "../../state/resume.js";
import { rowName } from "../../state/rows.js";
import { forcing } from "../attacks/index.js";
import type { Goods } from "../inventory/index.js";
import { beginSessions } from "../sessions/index.js";
import { restFor } from "../time/index.js";
import { createPile, handOver, isPileCard, type PileCard } from "../trade/index.js";

const leftOn = leftoversOf<CardLeftovers>;

/** The moves that had reached their takers. Any other leaves its goods on the pile. */
function movesMade(card: PileCard, { moves, delivered, returned }: OldStock) {
  return Object.entries(moves).flatMap(([id, move]) => {
    const name = `${card.id}-${id}`;
    const receipts = actorAt(move.to.uuid)?.system.receipts;
    const hasReceipt = Boolean(receipts?.named(name).length);
    const stands = hasReceipt ? receipts?.standing(name) : delivered[id] && !returned[id];
    return stands ? { ...move, id, name, hasReceipt } : [];
  });
}

/** Gives a card a pile that has had all the goods, and has handed over what was taken, so that Undo still works. */
async function moveToPile(card: PileCard, stock: OldStock): Promise<void> {
  const id = idOf(card);
  const progress = progressOf(card);
  if (["failed", "undone", "undoing"].includes(progress)) return;
  if (card.type === "loot" && stock.closed && ["none", "expired"].includes(progress))
    return updateCard(card, { ending: "undone" });

  const isSample = card.type === "shop" && !card.system.limited;
  const pile = await createPile(
    card.system.title,
    { card: id, isSample },
    card.author ? { ownership: { [idOf(card.author)]: 3 } } : {},
  );
  const fill = (draft: Draft) => {
    for (const { id: good, data, quantity } of stock.goods) {
      const item: ItemData = JSON.parse(data);
      draft.addItem({ ...item, system: { ...item.system, quantity: quantity ?? 1 } }, oldGoodsId(id, good));
    }
    draft.add("credits", stock.credits);
  };
  await resume(pile);
  await change(pile, fill, { name: `${id}-pile`, cardTime: postedAt(card) });

  const goodsIn = (takes: { good: string; quantity: number }[]): Goods[] =>
    takes.map(({ good, quantity }) => ({
      id: oldGoodsId(id, good),
      name: stock.goods.find((one) => one.id === good)?.name ?? "",
      quantity,
    }));
  const moves = movesMade(card, stock);
  for (const { to, takes, credits, name, hasReceipt } of moves) {
    const describe = (draft: Draft) => {
      handOver(draft, card, { to, goods: goodsIn(takes), credits });
      // A taker who no longer has the receipt cannot give it back, and is not waited for.
      if (!hasReceipt) draft.change.receiver = "";
    };
    await change(pile, describe, { name });
  }

  for (const claim of cardsOf("claim").filter(({ system }) => system.source === id)) {
    const nameOfGoods = (goods: Goods) => stock.goods.find((one) => oldGoodsId(id, one.id) === goods.id)?.name ?? "";
    if (moves.some((move) => move.id === claim.id)) await unlessBeaten(remove(claim), () => !cardWithId(idOf(claim)));
    else
      await updateCard(claim, { goods: claim.system.goods.map((goods) => ({ ...goods, name: nameOfGoods(goods) })) });
  }
}

/** A move that has been made stands. One that was undone, or whose actors have all gone, is void. */
async function noteClock({ system: { plan, ending } }: Card, hasMoved = false): Promise<void> {
  if (plan.seconds === 0 || revisionOf(plan) % 2 === 1) return;
  if (hasMoved && !ending) await noteClockStep(plan.id, 0, plan.seconds);
  else if (ending || liveSteps(plan).every(({ waitsAt }) => waitsAt !== undefined))
    await noteClockStep(plan.id, 1, plan.seconds);
}

function departureOf({ system }: CardOf<"voyage">): { ship: Starship | undefined; receipt: Receipt | undefined } {
  const actor = actorAt(system.ship.uuid);
  const ship = actor?.type === "starship" ? actor : undefined;
  return { ship, receipt: ship?.system.receipts.standing(system.plan.steps[0]?.receipt ?? "") };
}

/** Names each voyage on its ship in turn, so that only the latest can be undone. */
async function chainVoyage(card: CardOf<"voyage">): Promise<void> {
  const { ship, receipt } = departureOf(card);
  const place = { item: "", path: "system.lastVoyage" };
  if (!ship || !receipt || editAt(receipt, place)) return;
  const edit = { ...place, before: valueNow(ship, place), after: JSON.stringify(card.id) };
  await update(ship, { ...patchOf([edit]), [`system.ledger.receipts.${receipt.key}.edits`]: [...receipt.edits, edit] });
}

/** Format 2 did not store the crew's rest, so what still waits is worked out from how they are now. */
async function keepWaiting(card: CardOf<"voyage">): Promise<void> {
  const { ship, receipt } = departureOf(card);
  if (!ship || !receipt || progressOf(card) === "done") return;
  // The crew may have rested long ago, and have dropped their receipts since.
  if (progressOf(card) === "expired" && (card.system.seconds === 0 || clockStep(idOf(card)).revision >= 0)) return;

  const steps = card.system.steps.map((step) => {
    const actor = actorAt(step.uuid);
    if (!step.waits || !actor || actor.system.receipts.named(rowName(card.id, { id: step.key })).length > 0)
      return step;
    // Its receipt may have been dropped, and nobody may rest twice.
    if (postedAt(card) <= actor.system.tallies.expired) return step;
    const draft = new Draft(actor);
    restFor(draft, card.system.days);
    return { ...stepOf(draft), key: step.key, waits: true };
  });
  await updateCard(card, { steps });
  const waiting = { steps: steps.filter(({ waits }) => waits), seconds: card.system.seconds };
  await update(ship, { [`system.ledger.waiting.${receipt.key}`]: waiting });
}

/** In format 1 a forced hit had no receipt, and taking it back needs one. */
async function payForForcedHit(actor: AnyActor): Promise<void> {
  const card = cardWithId(leftoversOf<ActorLeftovers>(actor).abilityCard ?? "");
  if (
    !isCardOf(card, "attack") ||
    card.system.subject.uuid !== actor.uuid ||
    !card.system.rows.some(({ forced }) => forced)
  )
    return;
  const name = forcing(card);
  const { receipts } = actor.system;
  if (receipts.named(name).length > 0) return;
  const receipt = receiptFor({ ...emptyChange(), edits: [SPENT_ABILITY] }, receipts);
  await update(actor, { [`system.ledger.receipts.${receipts.keyFor(name, 0)}`]: receipt });
}

export async function toFormat3(): Promise<void> {
  await saveSetting("shipSystems", false);
  for (const actor of everyActor()) {
    await payForForcedHit(actor);
    for (const id of leftoversOf<ActorLeftovers>(actor).undoneAmmoCards ?? []) {
      const card = cardWithId(id);
      if (card) await updateCard(card, { ending: "undone" });
    }
  }
  for (const card of everyCard()) {
    const { stock, hasMovedClock, hasCrewRows } = leftOn(card);
    await noteClock(card, hasMovedClock);
    if (isCardOf(card, "chase") && card.system.date === null) await updateCard(card, { date: game.time.worldTime });
    if (hasCrewRows && card.type === "voyage") {
      await chainVoyage(card);
      await keepWaiting(card);
    }
    if (stock && isPileCard(card)) await moveToPile(card, stock);
  }
  await beginSessions();
}
