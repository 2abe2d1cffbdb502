import {
  type AnyActor,
  type AnyItem,
  isCraft,
  isOurActor,
  isPhysical,
  isStack,
  type PhysicalItem,
} from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { warn } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { change, saveField } from "../../state/change.js";
import { update } from "../../state/documents.js";
import { Draft } from "../../state/draft.js";
import { asPerson, itemAt, mustOwn, ownedCharacter } from "../../state/guards.js";
import { warningOfLimits } from "../craft/limits.js";
import { type Arrival, arrivalData, receive } from "./arrival.js";
import { addCredits } from "./credits.js";

const PERSONAL = ["focus", "background"];

/** Refuses an item that has no place on an actor. */
export function mustSuit(item: AnyItem, actor: AnyActor): void {
  const details = { item: item.name, name: nameOf(actor) };
  if (item.type === "fitting" && actor.type !== "starship") throw new Refusal("fittingNeedsShip", details);
  if (PERSONAL.includes(item.type) && actor.type !== "character") throw new Refusal("needsCharacter", details);
  if (item.type === "technique") asPerson(actor);
  if (item.type === "weapon" && item.system.mount.only && !isCraft(actor)) throw new Refusal("needsMount", details);
}

/** The items in a kit, and how each is to arrive. */
export function contentsOf({ system }: Item.OfType<"kit">): Promise<[PhysicalItem, Arrival][]> {
  const contents = system.contents.map(async ({ uuid, name, quantity, readied }): Promise<[PhysicalItem, Arrival]> => {
    const item: unknown = await fromUuid(uuid);
    if (!isPhysical(item)) throw new Refusal("deleted", { name });
    return [item, { quantity, ready: readied }];
  });
  return Promise.all(contents);
}

export const priceOf = (item: AnyItem): number =>
  isPhysical(item) ? Math.ceil(item.system.price * item.system.quantity) : 0;

/** Gives an actor a copy of an item, free or for its price. */
export async function acquire(
  item: AnyItem,
  actor: AnyActor,
  { buy = false, ...arrival }: Arrival & { buy?: boolean } = {},
): Promise<void> {
  mustOwn(actor);
  mustSuit(item, actor);
  if (item.type === "focus") return (await import("../builder/focus.js")).takeFocus(ownedCharacter(actor), item);
  const contents = item.type === "kit" ? await contentsOf(item) : [];
  const describe = (draft: Draft) => {
    if (buy) addCredits(draft, -priceOf(item));
    if (item.type !== "kit") return receive(draft, item, arrival);
    for (const [packed, own] of contents) receive(draft, packed, { ...own, ...(isCraft(actor) && { ready: false }) });
    addCredits(draft, item.system.credits);
  };
  await warningOfLimits(actor, () => change(actor, describe));
}

/** Nothing is bought unless all of it can be paid for. Of several, one that is refused does not stop the rest. */
export async function acquireAll(
  items: readonly AnyItem[],
  actor: AnyActor,
  options: Parameters<typeof acquire>[2] = {},
): Promise<void> {
  if (options.buy) addCredits(new Draft(actor), -sum(items.map(priceOf)));
  for (const item of items) await acquire(item, actor, options).catch(items.length > 1 ? warn : undefined);
}

/** A second copy of a focus would give its perks twice. */
export const mayDuplicate = ({ type }: AnyItem): boolean => type !== "focus" && type !== "background";

/** A stack's duplicate is stowed, and stays apart from it, so that one of them can be changed. */
export function duplicateItem(item: AnyItem, actor: AnyActor): Promise<void> {
  if (!mayDuplicate(item)) throw new Refusal("alreadyKnown", { item: item.name, name: nameOf(actor) });
  const copy = arrivalData(item, { ready: false, slug: foundry.utils.randomID() });
  const name = t("Sheet.copyOf", { name: item.name });
  return warningOfLimits(actor, () => change(actor, (draft) => void draft.addItem({ ...copy, name })));
}

/** A stack that its holder renames becomes a thing of its own, so that nothing joins it by mistake. */
export function renameItem(item: AnyItem, name: string): Promise<unknown> {
  const holder: unknown = item.actor;
  if (!isOurActor(holder)) return update(item, { name });
  return change(holder, (draft) => {
    draft.rename(name, item);
    if (isStack(item)) draft.setOn(item, "slug", foundry.utils.randomID());
  });
}

/** Adds an empty item, to be filled in. */
export async function addBlankItem(actor: AnyActor, type: string): Promise<AnyItem> {
  const id = foundry.utils.randomID();
  await change(actor, (draft) => void draft.addItem({ type, name: game.i18n.localize(`TYPES.Item.${type}`) }, id));
  return itemAt(actor, id);
}

/** A change gets a receipt, so that two at once both count. */
export function changeQuantity(item: AnyItem, value: number, by: number | null): Promise<unknown> {
  const holder: unknown = item.actor;
  if (by === null || !isStack(item) || !isOurActor(holder)) return saveField(item, "quantity", value);
  return change(holder, (draft) => draft.spend(item, -by));
}
