import { amountOf } from "../../data/ledger/receipts.js";
import { type AnyActor, creditsOf, idOf, ownersOf } from "../../data/lookup.js";
import { nameOf, subjectOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import type { Card, CardOf } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import { reversed } from "../../state/edits.js";
import { mustWrite } from "../../state/guards.js";
import { postInTurn, undoPlan } from "../../state/plans.js";
import { newCard } from "../../state/post.js";
import { liveSteps } from "../../state/progress.js";
import { changedSince } from "../inventory/index.js";
import { book } from "./book.js";
import type { Charge, TRADES } from "./card.js";
import { totalOf } from "./charges.js";

export interface Trade {
  occasion: (typeof TRADES)[number];
  charges: Charge[];
  place?: string;
  profit?: number;
}

/** `describe` puts the goods on the draft, and names their price. The GM and the actor's owners see the card. */
export function postTrade(actor: AnyActor, describe: (draft: Draft) => Trade): Promise<CardOf<"trade">> {
  mustWrite(actor);
  const speaker = figureOf(actor);
  const readers = ownersOf(actor).map(idOf);
  return postInTurn(actor, (draft) => {
    const trade = describe(draft);
    const balance = book(draft, trade.place || t(`Trade.${trade.occasion}`), trade.charges, trade.occasion === "bills");
    return newCard("trade", { ...trade, subject: subjectOf(speaker), balance }, { mode: "gm", speaker, readers });
  });
}

/** The ledger does not guard fuel or cargo, so an undo could refund what has since been burnt or sold. */
export function mustBeReversible(card: Card): void {
  for (const { actor, receipt } of liveSteps(card)) {
    const done = actor.system.receipts.standing(receipt);
    if (!done || actor.type !== "starship") continue;
    const lots = (edits: readonly { path: string }[]) =>
      edits.filter(({ path }) => path.startsWith("system.cargo.")).length;
    if (lots(reversed(actor, done)) < lots(done.edits)) throw new Refusal("lotChanged");
    if (amountOf(done, "fuel") > actor.system.tank.value) throw new Refusal("fuelBurnt", { name: nameOf(actor) });
  }
}

export async function undoTrade(card: CardOf<"trade">): Promise<void> {
  mustBeReversible(card);
  const { occasion, charges, balance } = card.system;
  for (const { actor, receipt } of liveSteps(card)) {
    const changed = changedSince(actor, receipt);
    if (changed) throw new Refusal("changedSinceTrade", { item: changed.name });
    // A sale may be taken back into the debt that it lessened, and no deeper.
    const isSpent =
      occasion !== "bills" && totalOf(charges) > 0 && creditsOf(actor) < Math.min(balance, totalOf(charges));
    if (isSpent && actor.system.receipts.standing(receipt)) throw new Refusal("noLongerHas", { name: nameOf(actor) });
  }
  await undoPlan(card);
}
