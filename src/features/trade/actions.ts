import type { AnyActor } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { readersOf } from "../../foundry/map/sides.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import type { CardOf } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import { mustWrite } from "../../state/guards.js";
import { newCard } from "../../state/messages.js";
import { postChange } from "../../state/post.js";
import type { Charge, TRADES } from "./card.js";
import { book } from "./charges.js";

export interface Trade {
  occasion: (typeof TRADES)[number];
  charges: Charge[];
  place?: string;
  profit?: number;
}

/** `describe` puts the goods on the draft, and names their price. The card is whispered to those whom it concerns. */
export function postTrade(actor: AnyActor, describe: (draft: Draft) => Trade): Promise<CardOf<"trade">> {
  mustWrite(actor);
  const speaker = figureOf(actor);
  const readers = readersOf(actor);
  return postChange(actor, (draft) => {
    const trade = describe(draft);
    const balance = book(draft, trade.place || t(`Trade.${trade.occasion}`), trade.charges, trade.occasion === "bills");
    return newCard("trade", { ...trade, subject: subjectOf(speaker), balance }, { mode: "gm", speaker, readers });
  });
}
