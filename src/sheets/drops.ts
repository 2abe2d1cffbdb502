/** Whatever is dropped on an actor's sheet either works or is refused with the reason. */

import { isSameEntry } from "../data/items/identity.js";
import { type AnyActor, type AnyItem, isCraft, isOurActor, isPerson, isStack, itemsOf } from "../data/lookup.js";
import { ITEM_MODELS } from "../data/models.js";
import { loadCraft } from "../features/craft/cargo.js";
import { changeSeat } from "../features/craft/seat-requests.js";
import { acquire, mustSuit, priceOf } from "../features/inventory/actions.js";
import { nameOf } from "../foundry/map/names.js";
import { t } from "../foundry/text/i18n.js";
import { Refusal } from "../rules/refusal.js";
import { mustOwn } from "../state/guards.js";
import { confirm } from "../ui/prompts.js";

/** Where on a sheet something has landed. */
export interface DropPlace {
  tab?: string | undefined;
  seat?: string | undefined;
  itemId?: string | undefined;
}

export function placeOf(element: Element): DropPlace {
  const around = (selector: string) => element.closest<HTMLElement>(selector)?.dataset;
  return {
    tab: around("[data-tab]")?.tab,
    seat: around("[data-seat]")?.seat,
    itemId: around("[data-item-id]")?.itemId,
  };
}

async function mayReplaceBackground(actor: AnyActor, item: AnyItem): Promise<boolean> {
  const [old] = item.type === "background" ? itemsOf(actor, "background") : [];
  if (!old || isSameEntry(old, item)) return true;
  return confirm(item.name, t("Dialog.replaceBackground", { name: nameOf(actor), old: old.name }), t("Dialog.replace"));
}

async function dropItem(actor: AnyActor, item: AnyItem, { tab }: DropPlace): Promise<unknown> {
  mustSuit(item, actor);
  const holder: unknown = item.actor;
  if (isOurActor(holder) && !holder.pack && isStack(item))
    return (await import("../features/handovers/dialogs.js")).transferDialog(holder, item, actor);
  mustOwn(actor);
  if (actor.type === "character" && priceOf(item) > 0)
    return (await import("../features/inventory/dialogs.js")).buyDialog(item, actor);
  const stored = isCraft(actor) && (tab === "hold" || tab === "gear");
  return (await mayReplaceBackground(actor, item)) && acquire(item, actor, stored ? { ready: false } : {});
}

async function dropActor(actor: AnyActor, dropped: AnyActor, { tab, seat, itemId = "" }: DropPlace): Promise<unknown> {
  if (isCraft(actor) && isPerson(dropped)) return changeSeat({ craft: actor, person: dropped, place: seat });
  if (actor.type !== "starship" || !isCraft(dropped))
    throw new Refusal("cannotDrop", { item: nameOf(dropped), name: nameOf(actor) });
  const onBay = itemsOf(actor, "fitting").some(({ id, system }) => id === itemId && system.bay);
  if (dropped.type === "vehicle" || dropped === actor || tab === "hold" || onBay) return loadCraft(actor, dropped);
  return (await import("../features/craft/dialogs.js")).hullDialog(actor, dropped);
}

export function drop(actor: AnyActor, dropped: unknown, place: DropPlace = {}): Promise<unknown> {
  if (isOurActor(dropped)) return dropActor(actor, dropped, place);
  if (dropped instanceof Item && dropped.type in ITEM_MODELS) return dropItem(actor, dropped as AnyItem, place);
  throw new Refusal("cannotDrop", { item: String(Reflect.get(Object(dropped), "name")), name: nameOf(actor) });
}
