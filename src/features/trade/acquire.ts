/** Gives an actor copies of items that have been dropped on it. */

import { type AnyActor, type AnyItem, isCraft, isPhysical, isStack } from "../../data/lookup.js";
import { takeFocus } from "../builder/focus.js";
import { warn } from "../../foundry/notify.js";
import { SLOTS_TO_A_TON } from "../../rules/craft.js";
import { sum } from "../../rules/modifiers.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn, ownedCharacter } from "../../state/guards.js";
import { mustHaveRoom, warningOfLimits } from "../inventory/limits.js";
import { postTrade } from "./actions.js";
import type { Charge } from "./card.js";
import { totalOf } from "./charges.js";
import { contentsOf, mustSuit, priceOf } from "../inventory/actions.js";
import { type Arrival, arrivesMounted, receive } from "../inventory/arrival.js";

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
      const slots = sum(
        goods.filter(isPhysical).map((item) => (arrivesMounted(item, arrival) ? 0 : item.system.slots)),
      );
      if (buy && actor.type === "starship" && slots > 0) mustHaveRoom(actor, { gearTons: slots / SLOTS_TO_A_TON });
      unpack(draft);
      return { occasion: buy ? "shop" : "free", charges };
    });
  return change(actor, (draft) => {
    unpack(draft);
    draft.add("credits", totalOf(charges));
  });
}

async function learn(item: AnyItem, actor: AnyActor): Promise<unknown> {
  if (item.type === "focus") return takeFocus(ownedCharacter(actor), item);
  return change(actor, (draft) => receive(draft, item));
}

/** Nothing arrives unless all of it can be paid for. Of several talents, one that is refused does not stop the rest. */
export async function acquire(items: readonly AnyItem[], actor: AnyActor, options: Acquiring = {}): Promise<void> {
  mustOwn(actor);
  for (const item of items) mustSuit(item, actor);
  const goods: AnyItem[] = items.filter((item) => isStack(item) || item.type === "kit");
  if (goods.length > 0) await warningOfLimits(actor, () => acquireGoods(goods, actor, options));
  for (const item of items.filter((one) => !goods.includes(one)))
    await learn(item, actor).catch(items.length > 1 ? warn : undefined);
}
