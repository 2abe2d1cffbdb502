import { mayDuplicate } from "../../data/items/identity.js";
import {
  type AnyActor,
  type AnyItem,
  isCraft,
  isOurActor,
  isPhysical,
  isPile,
  isStack,
  type PhysicalItem,
  type Stack,
} from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { fittingTotals } from "../../rules/craft.js";
import { askingPrice } from "../../rules/money.js";
import { Refusal } from "../../rules/refusal.js";
import { change, saveField } from "../../state/change.js";
import { update } from "../../state/documents.js";
import { asPerson, itemAt } from "../../state/guards.js";
import { type Arrival, arrivalData } from "./arrival.js";
import { warningOfLimits } from "./limits.js";

const PERSONAL = ["focus", "background"];

/** Refuses an item that has no place on an actor. */
export function mustSuit(item: AnyItem, actor: AnyActor): void {
  if (isPile(actor) && isStack(item)) return;
  const details = { item: item.name, name: nameOf(actor) };
  if (item.type === "chart") throw new Refusal("cannotDrop", details);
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

/** The list price of one. A fitting's depends on the hull that it is for. */
export function listPrice(item: AnyItem, buyer: AnyActor | null): number {
  if (item.type !== "fitting") return isPhysical(item) ? item.system.price : 0;
  const { cost, scalesCost } = item.system;
  return buyer?.type === "starship" ? fittingTotals({ cost, scalesCost }, buyer.system.hullClass).cost : cost;
}

/** The list price of some of what an actor has. A fitting is worth no more than was paid, and an opened box what is left in it. */
export function worthOf(item: Stack, quantity: number, seller: AnyActor | null): number {
  const price = listPrice(item, seller);
  if (item.type === "gear" && quantity >= item.system.quantity)
    return price * Math.max(0, quantity - item.system.used / item.system.rounds);
  if (item.type !== "fitting" || !item.system.boughtFor) return price * quantity;
  const { cost, scalesCost, boughtFor } = item.system;
  return Math.min(price, fittingTotals({ cost, scalesCost }, boughtFor).cost) * quantity;
}

export const priceOf = (item: AnyItem, buyer: AnyActor): number =>
  isStack(item) ? askingPrice(listPrice(item, buyer), item.system.quantity) : 0;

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
