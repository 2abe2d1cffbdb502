/** Taking from a pile is a handover. Buying from one also pays for the goods, and may sell others. */
import { type AnyActor, idOf, isStack, type Stack } from "../../../data/lookup.js";
import type { Subject } from "../../../data/subject.js";
import { t } from "../../../foundry/text/i18n.js";
import { listText, priceText } from "../../../foundry/text/labels.js";
import { sum } from "../../../rules/modifiers.js";
import { askingPrice, sellingPrice } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Draft } from "../../../state/draft.js";
import { wholeNumber } from "../../../state/guards.js";
import type { Step } from "../../../state/plan.js";
import { present } from "../../../ui/widgets.js";
import { deliver, type Delivery, type Goods, listPrice, take, worthOf } from "../../inventory/index.js";
import type { Charge } from "../card.js";
import { book, chargeName } from "../charges.js";
import { type PileCard, stacksOn } from "./card.js";

/** Marks a receipt, so that the odd credit goes round. */
const ODD_CREDIT = "oddCredit";

export const oddCreditsOf = ({ system: { receipts } }: AnyActor): number =>
  receipts.all.filter((receipt) => receipt.uses.includes(ODD_CREDIT) && receipts.stands(receipt)).length;

export interface Wish {
  to: Subject;
  goods: readonly Goods[];
  credits?: number;
  sales?: readonly Goods[];
  askedBy?: string;
  /** Its credits include one that would not divide. */
  hasOddCredit?: boolean;
}

/** Loot gives as much as is left of what was asked for. A shop sells the whole basket, or none of it. */
function whatIsLeft(card: PileCard, wanted: readonly Goods[]): Goods[] {
  const goods = [...Map.groupBy(wanted, ({ id }) => id)].map(([id, same]) => {
    const stack = stacksOn(card).find((one) => one.id === id);
    const asked = wholeNumber(sum(same.map(({ quantity }) => quantity)), 1);
    return { id, name: stack?.name ?? same[0]?.name ?? "", asked, left: stack?.system.quantity ?? 0 };
  });
  const short = goods.find(({ asked, left }) => asked > left);
  if (short && (card.type === "shop" || goods.every(({ left }) => left === 0)))
    throw new Refusal(short.left > 0 ? "notThatManyLeft" : "noneLeftOf", { name: short.name, left: short.left });
  return goods.flatMap(({ id, name, asked, left }) => (left > 0 ? { id, name, quantity: Math.min(asked, left) } : []));
}

export function takeFromPile(draft: Draft, card: PileCard, wish: Wish): void {
  if (!card.system.isOpen) throw new Refusal("noLongerThere");
  if (wish.goods.length === 0 && !wish.credits) throw new Refusal("nothingLeft");
  handOver(draft, card, { ...wish, goods: whatIsLeft(card, wish.goods) });
}

/** The pile's receipt names the card, and its note is the line that the card shows. */
export function handOver(draft: Draft, card: PileCard, { to, goods, credits = 0 }: Wish): void {
  take(draft, goods, credits, to);
  const taken = listText(present(...goods.map(chargeName), credits > 0 && priceText(credits)));
  Object.assign(draft.change, { uses: [idOf(card)], note: t("Trade.note", { title: to.name, charges: taken }) });
}

/** Puts a sale on a draft, and returns what it brings at some percent of the list price. */
export function sell(draft: Draft, { id, name, quantity }: Goods, percent: number): Charge {
  const item: unknown = draft.actor.items.get(id);
  const left = isStack(item) ? item.system.quantity : 0;
  if (!isStack(item) || wholeNumber(quantity, 1) > left) throw new Refusal("notThatManyLeft", { name, left });
  draft.addTo(item, -quantity);
  return {
    name: item.name,
    quantity: -quantity,
    credits: sellingPrice(worthOf(item, quantity, draft.actor), percent),
  };
}

export const chargeFor = (item: Stack, quantity: number, buyer: AnyActor, percent: number): Charge => ({
  name: item.name,
  quantity,
  credits: 0 - askingPrice(listPrice(item, buyer), quantity, percent),
});

/** Prices come from the GM's card, and never from the buyer's. */
function settle(
  draft: Draft,
  card: PileCard,
  { stacks, credits }: Delivery,
  { sales = [], askedBy = "", hasOddCredit }: Wish,
): void {
  const { asks, pays } = card.type === "shop" ? card.system.terms : { asks: 0, pays: 0 };
  const charges = [
    ...(credits > 0 ? [{ name: t("Sheet.credits"), quantity: 1, credits }] : []),
    ...stacks.map(({ item, quantity }) => chargeFor(item, quantity, draft.actor, asks)),
    ...(card.type === "shop" ? sales : []).map((sale) => sell(draft, sale, pays)),
  ];
  book(draft, card.system.title, charges);
  draft.change.askedBy = askedBy;
  if (hasOddCredit) draft.change.uses.push(ODD_CREDIT);
}

/** `source` gives the card that shows the pile, or refuses. Each step asks again, because a player can edit their claim. */
export function claimSteps(receipt: string, from: Subject, source: () => PileCard, wish: Wish): Step[] {
  return [
    { ...from, receipt, followsUndo: true, describe: (draft) => takeFromPile(draft, source(), wish) },
    { ...wish.to, receipt, describe: (draft) => settle(draft, source(), deliver(draft, from, receipt), wish) },
  ];
}
