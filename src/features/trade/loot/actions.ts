import { fingerprint, isSameEntry } from "../../../data/items/identity.js";
import { type AnyActor, creditsOf, isCharacter, isDead, isDown, type Stack, stacksOf } from "../../../data/lookup.js";
import type { RollMode } from "../../../foundry/compat.js";
import { mustBeInWorld, namesOf, subjectOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { actorsOf, figureOf, party } from "../../../foundry/map/tokens.js";
import { inform } from "../../../foundry/notify.js";
import { markOf } from "../../../foundry/status-effects.js";
import { t } from "../../../foundry/text/i18n.js";
import { sum } from "../../../rules/modifiers.js";
import { evenShares } from "../../../rules/money.js";
import { Refusal } from "../../../rules/refusal.js";
import { undoCardPlan } from "../../../state/card-plans.js";
import { type CardOf, mayEdit } from "../../../state/card.js";
import { Draft } from "../../../state/draft.js";
import { mustBeGm, mustEdit, mustOwn } from "../../../state/guards.js";
import { tidyUp } from "../../../state/lock.js";
import { newCard } from "../../../state/messages.js";
import { type ModeOption, tableMode } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { once } from "../../../state/queue.js";
import type { Click } from "../../../ui/click.js";
import { confirm } from "../../../ui/form-dialog.js";
import { type Wanted, whom } from "../../../ui/whom.js";
import { arrivalData, type Goods, goodsOf } from "../../inventory/index.js";
import { canBeLooted, pileOf, stacksOn } from "../piles/card.js";
import { oddCreditsOf, type Wish } from "../piles/claim-steps.js";
import { handOut, planOfTaking, postClaim, putBack, takenFrom } from "../piles/claims.js";
import { clearSpentPiles, createPile, mustFitOnPile } from "../piles/pile.js";

export type Loot = CardOf<"loot">;

const lootOn = (actor: AnyActor): Stack[] =>
  stacksOf(actor).filter((item) => canBeLooted(item) && item.system.quantity > 0);

const purseOf = (actor: AnyActor): number => Math.max(0, creditsOf(actor));

export const hasLoot = (actor: AnyActor): boolean => lootOn(actor).length + purseOf(actor) > 0;

/** Two opened boxes stay apart, because a stack has only one. */
const isAlike = (a: Stack, b: Stack): boolean =>
  a.effects.size + b.effects.size === 0 &&
  isSameEntry(a, b) &&
  fingerprint(a._source) === fingerprint(b._source) &&
  !(a.type === "gear" && a.system.used > 0);

function stacked(items: readonly Stack[]): { item: Stack; quantity: number }[] {
  const stacks: { item: Stack; quantity: number }[] = [];
  for (const item of items) {
    const stack = stacks.find((other) => isAlike(other.item, item));
    if (stack) stack.quantity += item.system.quantity;
    else stacks.push({ item, quantity: item.system.quantity });
  }
  return stacks;
}

function strip(actor: AnyActor, holder: AnyActor): Draft {
  const draft = new Draft(actor);
  for (const item of lootOn(actor)) draft.addTo(item, -item.system.quantity);
  draft.add("credits", -purseOf(actor));
  Object.assign(draft.change, { receiver: holder.uuid, note: t("Loot.looted") });
  return draft;
}

/** The plan holds a copy of the goods, so they reach the holder even if the fallen are deleted on the way. */
function gather(holder: AnyActor, fallen: readonly AnyActor[]): Draft {
  const draft = new Draft(holder);
  for (const { item, quantity } of stacked(fallen.flatMap(lootOn))) draft.addItem(arrivalData(item, { quantity }));
  draft.add("credits", sum(fallen.map(purseOf)));
  return draft;
}

/** Moves what some actors carry to a new pile. A user who cannot create actors gathers it on the first of them. */
export function postLoot(from: readonly AnyActor[], mode: RollMode): Promise<Loot> {
  return once(`loot ${from.map(({ uuid }) => uuid).join()}`, async () => {
    const [first] = from;
    if (!first) throw new Refusal("selectTheFallen");
    for (const actor of from) {
      mustOwn(actor);
      mustBeInWorld(actor);
    }
    await Promise.all(from.map(tidyUp));
    mustFitOnPile(stacked(from.flatMap(lootOn)));
    if (!from.some(hasLoot)) throw new Refusal("nothingToLoot");

    const id = foundry.utils.randomID();
    const name = t("Loot.from", { name: subjectOf(figureOf(first)).name });
    const holder = game.user.isGM ? await createPile(name, { card: id, isSample: false }) : first;
    const fallen = from.filter((actor) => actor !== holder);
    const drafts = [...fallen.map((actor) => strip(actor, holder)), gather(holder, fallen)];
    try {
      return await post(newCard("loot", { holder: holder.uuid }, { mode, id }), drafts);
    } finally {
      await clearSpentPiles([holder]);
    }
  });
}

const isBeaten = (actor: AnyActor): boolean => isDown(actor) || markOf(actor) === "surrender";

export const THE_FALLEN: Wanted = { role: "actors", suits: isBeaten, takesDead: true };

/** Of the selection it takes the foes who have fallen or surrendered. If there are none, it asks before it takes from anyone else. */
export async function lootSelected(click: Click): Promise<Loot | false> {
  mustBeGm();
  const selected = click.hasMap ? click.selected : await whom(THE_FALLEN);

  const foes = selected.filter((figure) => !isOfParty(figure));
  const fallen = foes.filter(({ actor }) => isBeaten(actor));
  const spared = foes.filter((figure) => !fallen.includes(figure));
  if (fallen.length > 0 && spared.length > 0) inform(t("Loot.spared", { names: namesOf(spared) }));
  if (fallen.length > 0 || selected.length === 0) return postLoot(actorsOf(fallen), "public");
  const question = t("Loot.fromTheLiving", { names: namesOf(selected) });
  return (await confirm(t("Link.loot"), question, t("Link.loot"))) && postLoot(actorsOf(selected), "public");
}

export const goodsLeft = (card: Loot): Goods[] => stacksOn(card).map((item) => goodsOf(item));

export function creditsLeft(card: Loot): number {
  const pile = pileOf(card);
  return pile ? purseOf(pile) : 0;
}

/** A user who owns the pile takes at once, and anyone else posts a claim. Only the former gets credits. */
export function takeLoot(card: Loot, actor: AnyActor, wanted: () => Omit<Wish, "to">): Promise<void> {
  if (!mayEdit(card)) return postClaim(card, actor, wanted());
  mustBeInWorld(actor);
  return handOut(card, () => [{ ...wanted(), to: subjectOf(figureOf(actor)) }]);
}

/** The credits are split evenly, and the odd ones go to those who have had fewest. With `withGoods`, the first gets those too. */
const share = (card: Loot, among: readonly AnyActor[], withGoods: boolean): Promise<void> =>
  handOut(card, () => {
    const shares = evenShares(creditsLeft(card), among.length);
    const inTurn = among.toSorted((a, b) => oddCreditsOf(a) - oddCreditsOf(b));
    const wishes = among.map((actor, index) => {
      const credits = shares[inTurn.indexOf(actor)] ?? 0;
      const goods = withGoods && index === 0 ? goodsLeft(card) : [];
      return { to: subjectOf(figureOf(actor)), goods, credits, hasOddCredit: credits > Math.min(...shares) };
    });
    return wishes.filter(({ goods, credits }) => goods.length + credits > 0);
  });

export const mayTake = (card: Loot, actor: AnyActor): boolean =>
  actor.isOwner && actor.uuid !== card.system.holder && !isDead(actor);

export const wasLooted = ({ system: { steps } }: Loot, { uuid }: AnyActor): boolean =>
  steps.some((step) => step.uuid === uuid);

/** Among the selected characters, or else the party. */
export function splitCredits(card: Loot, _key: string, { selected }: Click): Promise<void> {
  const sides = [actorsOf(selected).filter(isCharacter), party()].map((side) =>
    side.filter((one) => mayTake(card, one) && !wasLooted(card, one)),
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

/** With the name of a receipt, it puts only that back. Otherwise everything goes back to the fallen, or nothing does. */
export function undoLoot(card: Loot, name: string): Promise<void> {
  if (name) return putBack(card, name);
  mustEdit(card);
  return undoCardPlan(
    card,
    takenFrom(card)
      .map((receipt) => planOfTaking(card, receipt))
      .reverse(),
  );
}
