/** Gives an actor copies of items that have been dropped on it. */
import { type AnyActor, type AnyItem, isCraft, isStack } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { sum } from "../../rules/modifiers.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn } from "../../state/guards.js";
import { ask } from "../../ui/form-dialog.js";
import { type Arrival, contentsOf, mustStow, mustSuit, priceOf, receive, warningOfLimits } from "../inventory/index.js";
import { postTrade } from "./actions.js";
import type { Charge } from "./card.js";
import { totalOf } from "./charges.js";

type Acquiring = Arrival & { buy?: boolean };

/** What is bought, and whatever a player takes free, goes on a card for the GM. */
async function acquireGoods(
  goods: readonly AnyItem[],
  actor: AnyActor,
  { buy = false, ...arrival }: Acquiring,
): Promise<unknown> {
  const contents = (await Promise.all(goods.filter((item) => item.type === "kit").map(contentsOf))).flat();
  const charges = goods.map((item): Charge => {
    const quantity = isStack(item) ? (arrival.quantity ?? item.system.quantity) : 1;
    return {
      name: item.name,
      quantity,
      credits: item.type === "kit" ? item.system.credits : buy ? 0 - priceOf(item, actor) : 0,
    };
  });
  const unpack = (draft: Draft) => {
    for (const item of goods.filter(isStack)) receive(draft, item, arrival);
    for (const [packed, own] of contents) receive(draft, packed, { ...own, ...(isCraft(actor) && { ready: false }) });
  };
  if (buy || !game.user.isGM)
    return postTrade(actor, (draft) => {
      unpack(draft);
      if (buy) mustStow(draft);
      return { occasion: buy ? "shop" : "free", charges };
    });
  return change(actor, (draft) => {
    unpack(draft);
    draft.add("credits", totalOf(charges));
  });
}

/** Nothing arrives unless all of it can be paid for. */
export async function acquire(goods: readonly AnyItem[], actor: AnyActor, options: Acquiring = {}): Promise<void> {
  mustOwn(actor);
  for (const item of goods) mustSuit(item, actor);
  await warningOfLimits(actor, () => acquireGoods(goods, actor, options));
}

export function buyDialog(
  title: string,
  items: readonly AnyItem[],
  buyer: AnyActor,
  arrival: Arrival,
): Promise<unknown> {
  const price = sum(items.map((item) => priceOf(item, buyer)));
  const { credits } = buyer.system;
  const lines = [
    { label: t("Dialog.price"), value: formatNumber(price) },
    { label: t("Dialog.creditsOf", { name: nameOf(buyer) }), value: formatNumber(credits) },
  ];
  return ask({
    title,
    groups: [{ lines }],
    submit: t("Dialog.buy"),
    alternative: t("Dialog.takeFree"),
    run: (answers) => acquire(items, buyer, { ...arrival, buy: !answers.alternative }),
  });
}
