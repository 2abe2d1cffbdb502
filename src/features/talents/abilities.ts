/** Using an ability, a technique or a focus, and counting its uses. */

import { carriesAnything, type Payload } from "../../data/card-fields.js";
import type { Power } from "../../data/items/powers.js";
import { type AnyActor, idOf, isDown, isOurActor, isTalent, type Talent } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { Duration } from "../../rules/time.js";
import type { CardOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn } from "../../state/guards.js";
import type { NewCard } from "../../state/messages.js";
import { postWithCost } from "../../state/post.js";
import type { Click } from "../../ui/click.js";
import { publicDescription } from "../../ui/item-facts.js";
import { recipients, victims } from "../../ui/whom.js";
import { payloadCard, type PayloadPosting } from "../damage/index.js";

export function spendUse<Of extends AnyActor>(draft: Draft<Of>, item: Talent): void {
  const { usesLeft, uses } = item.system;
  if (!usesLeft || !uses.per) return;
  if (usesLeft.value === 0) throw new Refusal(`noUsesLeft.${uses.per}`, { name: item.name });
  draft.exclusive(`uses-${idOf(item)}`);
  draft.setOn(item, "uses.spent", uses.spent + 1);
}

/** Gives back one use that was a mistake. */
export const regainUse = (actor: AnyActor, item: Talent): Promise<unknown> =>
  change(actor, (draft) => {
    const { spent, max } = item.system.uses;
    draft.setOn(item, "uses.spent", Math.max(0, Math.min(spent, max) - 1));
  });

/** Restores whatever is counted by one of these periods, and returns the lines that say so. */
export function restoreUses<Of extends AnyActor>(draft: Draft<Of>, ending: readonly Duration[]): Modifier[] {
  const items: unknown[] = draft.actor.items.contents;
  const used = items.filter(isTalent).filter(({ system: { uses } }) => uses.spent > 0 && isOneOf(ending, uses.per));
  for (const item of used) draft.setOn(item, "uses.spent", 0);
  return used.map(({ name }) => modifier("uses", 0, name));
}

interface UseOptions extends Click {
  /** By default, the user's own targets. */
  targets?: readonly Figure[] | undefined;
}

export function userOf(item: Talent): AnyActor {
  const actor: unknown = item.actor;
  if (!isOurActor(actor)) throw new Refusal("notHeld", { name: item.name });
  mustOwn(actor);
  return actor;
}

export function mustBeStanding(actor: AnyActor): void {
  if (isDown(actor)) throw new Refusal("cannotAct", { name: nameOf(actor) });
}

export function payloadOf(power: Power, dice: string): Partial<Payload> {
  const { weaponClass, nonLethal, stabilises, strain, status, bonusValue, lasts, rounds, save, saveEffect } = power;
  const formula = power.deals === "nothing" ? "" : dice;
  const bonus = bonusValue === 0 ? "" : power.bonus;
  const riders = { stabilises, strain, status, bonus, bonusValue, lasts, rounds, save, saveEffect };
  return { deals: formula ? power.deals : "nothing", formula, weaponClass, nonLethal, ...riders };
}

/** A talent that attacks may be posted with no target, and be given one on its card. */
async function targetsOf(
  click: Click,
  item: Talent,
  user: Figure,
  { deals, save, status, bonus, bonusValue = 0, strain = 0 }: Partial<Payload>,
): Promise<Figure[]> {
  // A technique's Strain is the price of its help.
  const drains = strain > 0 && item.type === "ability";
  const helps = deals === "healing" || (deals === "nothing" && !save && (bonus ? bonusValue > 0 : !status && !drains));
  return helps
    ? recipients(click, user, helps, item.type === "ability" ? { suits: isOurActor } : {})
    : victims(click.targeted, { by: user });
}

/** The card of one use of a talent. */
export async function talentCard(
  item: Talent,
  options: UseOptions,
  posting: Pick<PayloadPosting, "occasion" | "facts" | "payload">,
): Promise<NewCard<"effect">> {
  const speaker = figureOf(userOf(item));
  const isForSelf = item.type !== "focus" && item.system.affects === "self";
  const aim = async () =>
    isForSelf ? [speaker] : (options.targets ?? targetsOf(options, item, speaker, posting.payload));
  return payloadCard({
    ...posting,
    mode: options.mode,
    name: item.name,
    img: item.img ?? "",
    description: await publicDescription(item),
    speaker,
    targets: carriesAnything(posting.payload) ? await aim() : [],
    payload: { ...posting.payload, source: item.name },
  });
}

/** A focus only counts its use, and says so. */
export function useAbility(
  item: Exclude<Talent, Item.OfType<"technique">>,
  options: UseOptions,
): Promise<CardOf<"effect">> {
  const actor = userOf(item);
  // An ability that takes no action may be one that triggers as its owner falls.
  if (item.type === "ability" && item.system.action !== "instant" && item.system.action !== "passive")
    mustBeStanding(actor);
  const payload =
    item.type === "focus" ? {} : { ...payloadOf(item.system, item.system.dice), saveDm: item.system.saveDm };
  return postWithCost(
    actor,
    (draft) => spendUse(draft, item),
    () => talentCard(item, options, { occasion: item.type, payload }),
  );
}
