import type { Subject } from "../../../data/card-fields.js";
import { isSameEntry, isUnchanged } from "../../../data/items/identity.js";
import {
  actorAt,
  type AnyActor,
  creditsOf,
  isCharacter,
  isDown,
  type PhysicalItem,
  physicalItems,
  type Stack,
} from "../../../data/lookup.js";
import type { RollMode } from "../../../foundry/compat.js";
import { mustBeInWorld, namesOf, subjectOf } from "../../../foundry/map/names.js";
import { actorsOf, figureOf, party } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { sum } from "../../../rules/modifiers.js";
import { evenShares } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import { type CardOf, cardWithId } from "../../../state/card.js";
import { Draft } from "../../../state/draft.js";
import { mustBeGm, mustOwn } from "../../../state/guards.js";
import { tidyUp } from "../../../state/lock.js";
import { type ModeOption, tableMode } from "../../../state/modes.js";
import { postWithPlan, undoPlan } from "../../../state/plans.js";
import { newCard, updateCard } from "../../../state/post.js";
import { expiredStep } from "../../../state/progress.js";
import { once } from "../../../state/queue.js";
import type { Click } from "../../../ui/click.js";
import { confirm } from "../../../ui/prompts.js";
import { arrivalData } from "../../inventory/index.js";
import { goodsOf, stackFrom } from "../offers/goods.js";
import { putBack, take, type Wish } from "../offers/moves.js";

export type Loot = CardOf<"loot">;

const canBeCarried = (item: PhysicalItem): boolean =>
  item.system.quantity > 0 && !(item.type === "weapon" && (item.system.natural || item.system.mount.only));

/** An opened box is apart from the sealed ones of its stack. */
function unitsOf(item: PhysicalItem): [Stack, number][] {
  const { quantity } = item.system;
  if (item.type !== "gear" || item.system.used === 0) return [[item, quantity]];
  const sealed = stackFrom(arrivalData(item, { unopened: true }));
  return quantity > 1
    ? [
        [sealed, quantity - 1],
        [item, 1],
      ]
    : [[item, 1]];
}

const isAlike = (a: Stack, b: Stack): boolean =>
  a.effects.size + b.effects.size === 0 &&
  isUnchanged(a, b._source) &&
  isSameEntry(a, b) &&
  !(a.type === "gear" && a.system.used > 0);

function stacked(items: readonly PhysicalItem[]): [Stack, number][] {
  const stacks: [Stack, number][] = [];
  for (const [item, quantity] of items.flatMap(unitsOf)) {
    const stack = stacks.find(([other]) => isAlike(other, item));
    if (stack) stack[1] += quantity;
    else stacks.push([item, quantity]);
  }
  return stacks;
}

function strip(actor: AnyActor): Draft {
  const draft = new Draft(actor);
  for (const item of physicalItems(actor).filter(canBeCarried)) draft.addTo(item, -item.system.quantity);
  draft.add("credits", -Math.max(0, creditsOf(actor)));
  draft.change.note = t("Loot.looted");
  return draft;
}

/** The goods leave the fallen for the card, so their tokens can be cleared away. */
export function postLoot(from: readonly AnyActor[], mode: RollMode): Promise<Loot> {
  return once(`loot ${from.map(({ uuid }) => uuid).join()}`, async () => {
    if (from.length === 0) throw new Refusal("selectTheFallen");
    for (const actor of from) mustOwn(actor);
    await Promise.all(from.map(tidyUp));
    const goods = goodsOf(stacked(from.flatMap(physicalItems).filter(canBeCarried)));
    const credits = sum(from.map((actor) => Math.max(0, creditsOf(actor))));
    if (goods.length === 0 && credits === 0) throw new Refusal("nothingToLoot");
    const id = foundry.utils.randomID();
    try {
      return await postWithPlan(newCard("loot", { goods, credits }, { mode, id }), from.map(strip));
    } catch (error) {
      // The failure is recorded only on the fallen, who may be deleted, so the card is closed too.
      const card = cardWithId(id);
      if (card?.type === "loot") await updateCard(card, { closed: true });
      throw error;
    }
  });
}

/** Of the selection it takes the fallen foes. If there are none, it asks before it takes from anyone else. */
export async function lootSelected({ selected }: Click): Promise<Loot | false> {
  mustBeGm();

  const fallen = selected.filter(({ actor }) => isDown(actor) && !actor.hasPlayerOwner);
  if (fallen.length > 0 || selected.length === 0) return postLoot(actorsOf(fallen), "public");
  const question = t("Loot.fromTheLiving", { names: namesOf(selected) });
  return (await confirm(t("Link.loot"), question, t("Link.loot"))) && postLoot(actorsOf(selected), "public");
}

export const goodsLeft = ({ system: { left } }: Loot): Wish["takes"] =>
  [...left].flatMap(([good, quantity]) => (quantity > 0 ? { good, quantity } : []));

/** The credits are split evenly. With `goods`, the first gets those too. */
function share(card: Loot, among: readonly AnyActor[], goods: boolean): Promise<void> {
  return take(card, () => {
    const wishes = evenShares(card.system.creditsLeft, among.length).flatMap((credits, index): Wish[] => {
      const [actor, takes] = [among[index], goods && index === 0 ? goodsLeft(card) : []];
      return actor && (credits > 0 || takes.length > 0) ? [{ to: subjectOf(figureOf(actor)), takes, credits }] : [];
    });
    return Object.fromEntries(wishes.map((wish) => [foundry.utils.randomID(), wish]));
  });
}

export const isTaker = (card: Loot, actor: AnyActor): boolean =>
  actor.isOwner && !card.system.steps.some(({ uuid }) => uuid === actor.uuid) && actor.system.condition !== "dead";

/** Among the selected characters, or else the party. */
export function splitCredits(card: Loot, _key: string, { selected }: Click): Promise<void> {
  const sides = [actorsOf(selected).filter(isCharacter), party()].map((side) =>
    side.filter((one) => isTaker(card, one)),
  );
  const among = sides.find(({ length }) => length > 0);
  if (!among) throw new Refusal("noCharacters");
  return share(card, among, false);
}

export async function lootInto(from: readonly AnyActor[], to: readonly AnyActor[], options: ModeOption): Promise<Loot> {
  for (const actor of to) {
    mustOwn(actor);
    mustBeInWorld(actor);
    if (from.includes(actor)) throw new Refusal("sameActor");
  }
  const card = await postLoot(from, tableMode(options));
  if (to.length > 0) await share(card, to, true);
  return card;
}

/** One of the looted who has been deleted. An undo would have nowhere to return their goods. */
export const fallenGone = ({ system }: Loot): Subject | undefined => system.steps.find(({ uuid }) => !actorAt(uuid));

/** With the id of a move, it puts only that back on the card. */
export async function undoLoot(card: Loot, move: string): Promise<void> {
  if (move) return putBack(card, move);
  const [expired, gone] = [expiredStep(card), fallenGone(card)];
  if (expired) throw new Refusal("expired", { name: expired.name });
  if (gone) throw new Refusal("deleted", { name: gone.name });
  await putBack(card);
  await undoPlan(card);
}
