/** Whatever is dropped on an actor's sheet either works or is refused with the reason. */

import { type AnyActor, type AnyItem, isCraft, isOurActor, isPerson, isStack } from "../data/lookup.js";
import { ITEM_MODELS } from "../data/models.js";
import { loadVehicle } from "../features/craft/cargo.js";
import { seat } from "../features/craft/crew.js";
import { adoptHull } from "../features/craft/hull.js";
import { acquire, mustSuit, priceOf } from "../features/inventory/actions.js";
import { t } from "../foundry/text/i18n.js";
import { Refusal } from "../rules/refusal.js";
import { mustOwn } from "../state/guards.js";
import { confirm } from "../ui/prompts.js";

async function dropItem(actor: AnyActor, item: AnyItem): Promise<unknown> {
  mustSuit(item, actor);
  const holder: unknown = item.actor;
  if (isOurActor(holder) && !holder.pack && isStack(item))
    return (await import("../features/handovers/dialogs.js")).transferDialog(holder, item, actor);
  mustOwn(actor);
  return actor.type === "character" && priceOf(item) > 0
    ? (await import("../features/inventory/dialogs.js")).buyDialog(item, actor)
    : acquire(item, actor);
}

async function dropActor(actor: AnyActor, dropped: AnyActor, place: Element): Promise<unknown> {
  if (isCraft(actor) && isPerson(dropped))
    return seat(actor, dropped, place.closest<HTMLElement>("[data-seat]")?.dataset.seat);
  if (actor.type !== "starship" || !isCraft(dropped))
    throw new Refusal("cannotDrop", { item: dropped.name, name: actor.name });
  if (dropped.type === "vehicle" || dropped === actor || place.closest("[data-tab=hold]"))
    return loadVehicle(actor, dropped);
  mustOwn(actor);

  const text = t("Dialog.hullText", { hull: dropped.name, name: actor.name });
  return (await confirm(t("Dialog.useHull"), text, t("Dialog.useHull"))) && adoptHull(actor, dropped);
}

export function drop(actor: AnyActor, dropped: unknown, place: Element): Promise<unknown> {
  if (isOurActor(dropped)) return dropActor(actor, dropped, place);
  if (dropped instanceof Item && dropped.type in ITEM_MODELS) return dropItem(actor, dropped as AnyItem);
  throw new Refusal("cannotDrop", { item: String(Reflect.get(Object(dropped), "name")), name: actor.name });
}
