import type { Receipt } from "../../../data/ledger/receipts.js";
import { type AnyActor, idOf } from "../../../data/lookup.js";
import type { Subject } from "../../../data/subject.js";
import { mustBeInWorld, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { explain, t } from "../../../foundry/text/i18n.js";
import { fixedId } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import { allow, askingFor, isAsking, runCard } from "../../../state/card-plans.js";
import { type CardOf, cardWithId, isCardOf } from "../../../state/card.js";
import { remove, unlessBeaten } from "../../../state/documents.js";
import { Draft } from "../../../state/draft.js";
import { runPlan, undoPlans } from "../../../state/engine.js";
import { mustEdit, mustOwn, ownedActorAt } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import type { Plan } from "../../../state/plan.js";
import { post } from "../../../state/post.js";
import { isUnfinished, progressOf } from "../../../state/progress.js";
import { Queue } from "../../../state/queue.js";
import { landedStep } from "../../../state/waiting.js";
import { asActiveGm } from "../../../state/watchers.js";
import { warningOfLimits } from "../../inventory/index.js";
import type { Charge } from "../card.js";
import { type PileCard, pileOf } from "./card.js";
import { claimSteps, takeFromPile, type Wish } from "./claim-steps.js";

type Claim = CardOf<"claim">;

/** Claims are granted one at a time, so that each sees what the last has left. */
const claims = new Queue();

function pileSubject(card: PileCard): Subject {
  const pile = pileOf(card);
  if (!pile) throw new Refusal("noLongerThere");
  return subjectOf(figureOf(pile));
}

/** For a user who owns the pile as well. It needs no card, and is taken back if it is cut short. */
export function handOut(card: PileCard, wishes: () => Wish[]): Promise<void> {
  mustEdit(card);
  return claims.add(async () => {
    const due = wishes();
    if (due.length === 0) throw new Refusal("nothingLeft");
    const order = pileOf(card)?.system.receipts.nextOrder ?? 0;
    for (const wish of due) {
      // Two tabs that hand out the same thing at once use the same id.
      const id = fixedId(card.id, order, JSON.stringify(wish));
      const steps = claimSteps(id, pileSubject(card), () => card, wish);
      steps[0]?.describe(new Draft(ownedActorAt(steps[0])));
      await warningOfLimits(ownedActorAt(wish.to), () =>
        runPlan({ id, steps, seconds: 0, time: Date.now(), isStarted: true }),
      );
    }
  });
}

/** Posts a claim, which a GM's own client grants before this resolves. */
export async function postClaim(
  card: PileCard,
  actor: AnyActor,
  wish: Omit<Wish, "to">,
  charges: Charge[] = [],
): Promise<void> {
  mustOwn(actor);
  mustBeInWorld(actor);
  const pile = pileOf(card);
  if (!pile || !card.author?.isGM) throw new Refusal("noLongerThere");
  const to = subjectOf(figureOf(actor));
  const { goods, sales = [] } = wish;
  takeFromPile(new Draft(pile), card, { to, goods });

  const place = card.type === "shop" ? card.system.title : "";
  const system = { source: idOf(card), from: pileSubject(card), to, goods, sales, place, charges };
  const claim = await post(newCard("claim", system, askingFor(actor)));
  if (game.user.isGM) await grant(claim);
}

/** The loot's card lists what has been taken, so a claim on loot goes once it is granted. A purchase keeps its card. */
export function grant(card: Claim): Promise<void> {
  const isGone = () => !cardWithId(idOf(card));
  return claims.add(async () => {
    try {
      if (isGone()) return;
      const carryOut = () => (isAsking(card) ? allow(card) : runCard(card));
      if (isAsking(card) || isUnfinished(card)) await warningOfLimits(ownedActorAt(card.system.to), carryOut);
      if (!card.system.place && progressOf(card) === "done") await unlessBeaten(remove(card), isGone);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isSettled = isGone() || card.system.refusal || error.reason === "underWay" || progressOf(card) === "done";
      if (!isSettled) await unlessBeaten(updateCard(card, { ending: "declined", refusal: explain(error) }), isGone);
    }
  });
}

export function grantIfClaim(message: unknown): void {
  if (isCardOf(message, "claim")) asActiveGm(() => grant(message));
}

/** What has been taken from a card's pile and not put back, oldest first. */
export function takenFrom(card: PileCard): Receipt[] {
  const receipts = pileOf(card)?.system.receipts;
  return receipts?.all.filter((receipt) => receipt.uses.includes(idOf(card)) && receipts.stands(receipt)) ?? [];
}

/** The handover that a pile's receipt is half of. It does not need the claim's card. */
export function planOfTaking(card: PileCard, { name, receiver, cardTime }: Receipt): Plan {
  const taker = { uuid: receiver, name: t("Card.someone"), hidden: false };
  const steps = [landedStep(pileSubject(card), name), landedStep(taker, name)];
  return { id: name, steps, seconds: 0, time: cardTime, isStarted: true, isHandover: true };
}

export function putBack(card: PileCard, name: string): Promise<void> {
  mustEdit(card);
  if (!name) throw new Refusal("nothingToUndo");
  return claims.add(() =>
    undoPlans(takenFrom(card).flatMap((receipt) => (receipt.name === name ? planOfTaking(card, receipt) : []))),
  );
}
