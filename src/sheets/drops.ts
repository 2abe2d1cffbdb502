/** Whatever is dropped on an actor's sheet either works or is refused with the reason. */

import { isSameEntry } from "../data/items/identity.js";
import {
  actorAffectedBy,
  type AnyActor,
  type AnyItem,
  isCraft,
  isOurActor,
  isPerson,
  isStack,
  itemsOf,
} from "../data/lookup.js";
import { ITEM_MODELS } from "../data/models.js";
import { takeFocus } from "../features/builder/index.js";
import { changeSeat, hullDialog, loadCraft } from "../features/craft/index.js";
import { mustSuit, priceOf, receive, transferDialog } from "../features/inventory/index.js";
import { copyEffect, type Holder } from "../features/talents/index.js";
import { acquire, buyDialog } from "../features/trade/index.js";
import { nameOf } from "../foundry/map/names.js";
import { isOfParty } from "../foundry/map/sides.js";
import { warn } from "../foundry/notify.js";
import { t } from "../foundry/text/i18n.js";
import { Refusal } from "../rules/refusal.js";
import { change } from "../state/change.js";
import { mustWrite, ownedCharacter } from "../state/guards.js";
import type { ModeOption } from "../state/modes.js";
import { confirm } from "../ui/form-dialog.js";
import type { DropPlace } from "./drop-place.js";

async function mayReplaceBackground(actor: AnyActor, item: AnyItem): Promise<boolean> {
  const [old] = itemsOf(actor, "background");
  if (!old || isSameEntry(old, item)) return true;
  return confirm(item.name, t("Dialog.replaceBackground", { name: nameOf(actor), old: old.name }), t("Dialog.replace"));
}

async function learn(item: AnyItem, actor: AnyActor, options: ModeOption): Promise<unknown> {
  if (item.type === "focus") return takeFocus(ownedCharacter(actor), item, options);
  return change(actor, (draft) => receive(draft, item));
}

async function dropItems(
  actor: AnyActor,
  title: string,
  items: readonly AnyItem[],
  place: DropPlace,
): Promise<unknown> {
  const { tab } = place;
  mustWrite(actor);
  const [background, second] = items.filter(({ type }) => type === "background");
  if (second) throw new Refusal("severalBackgrounds", { name: title });
  if (background && !(await mayReplaceBackground(actor, background))) return null;
  const arrival = isCraft(actor) && (tab === "hold" || tab === "gear") ? { ready: false } : {};
  // A GM who fits out the opposition has no use for a price.
  const pays = actor.type !== "npc" && isOfParty(actor);
  const goods = items.filter((item) => isStack(item) || item.type === "kit");
  const isPriced = pays && goods.some((item) => priceOf(item, actor) > 0);
  if (isPriced && (await buyDialog(title, goods, actor, arrival)) === null) return null;
  if (!isPriced && goods.length > 0) await acquire(goods, actor, arrival);
  // One talent that is refused does not stop the rest.
  for (const talent of items.filter((item) => !goods.some((good) => good === item)))
    await learn(talent, actor, place).catch(items.length > 1 ? warn : undefined);
  return null;
}

async function dropItem(actor: AnyActor, item: AnyItem, place: DropPlace): Promise<unknown> {
  mustSuit(item, actor);
  const holder: unknown = item.actor;
  if (isOurActor(holder) && !holder.pack && !actor.pack && isStack(item))
    return transferDialog(holder, item, {
      to: actor,
      copy: (quantity) => acquire([item], actor, { quantity, ready: false }),
    });
  return dropItems(actor, item.name, [item], place);
}

async function dropActor(actor: AnyActor, dropped: AnyActor, { tab, seat, itemId = "" }: DropPlace): Promise<unknown> {
  if (isCraft(actor) && isPerson(dropped)) return changeSeat({ craft: actor, person: dropped, place: seat });
  if (actor.type !== "starship" || !isCraft(dropped))
    throw new Refusal("cannotDrop", { item: nameOf(dropped), name: nameOf(actor) });
  const onBay = itemsOf(actor, "fitting").some(({ id, system }) => id === itemId && system.bay);
  if (dropped.type === "vehicle" || dropped === actor || tab === "hold" || onBay) return loadCraft(actor, dropped);
  return hullDialog(actor, dropped);
}

const isOurItem = (value: unknown): value is AnyItem => value instanceof Item && value.type in ITEM_MODELS;

const MOST_IN_A_FOLDER = 200;

/** What this user can see in a folder. In a compendium, a folder holds only entries of the index. */
async function contentsOfFolder(folder: Folder.Implementation): Promise<unknown[]> {
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }): { uuid: string }[] => contents);
  if (entries.length > MOST_IN_A_FOLDER)
    throw new Refusal("folderTooFull", { name: folder.name, limit: MOST_IN_A_FOLDER });
  const contents: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  return contents.filter((one) => (isOurItem(one) || isOurActor(one)) && one.visible);
}

function suits(item: AnyItem, actor: AnyActor): boolean {
  try {
    mustSuit(item, actor);
    return true;
  } catch (error) {
    return warn(error) ?? false;
  }
}

async function dropFolder(actor: AnyActor, folder: Folder.Implementation, place: DropPlace): Promise<unknown> {
  const contents = await contentsOfFolder(folder);
  const items = contents.filter(isOurItem);
  const people = isCraft(actor) ? contents.filter(isPerson) : [];
  if (items.length + people.length === 0) throw new Refusal("cannotDrop", { item: folder.name, name: nameOf(actor) });
  for (const person of people) await dropActor(actor, person, { mode: place.mode });
  return (
    items.length > 0 &&
    dropItems(
      actor,
      folder.name,
      items.filter((item) => suits(item, actor)),
      place,
    )
  );
}

/** An effect that is dropped on its own holder stays as it is. */
export async function dropEffect(holder: Holder, effect: ActiveEffect.Implementation): Promise<unknown> {
  return effect.parent !== holder && actorAffectedBy(effect) !== holder && copyEffect(effect, holder);
}

export function drop(actor: AnyActor, dropped: unknown, place: DropPlace): Promise<unknown> {
  if (isOurActor(dropped)) return dropActor(actor, dropped, place);
  if (isOurItem(dropped)) return dropItem(actor, dropped, place);
  if (dropped instanceof ActiveEffect) return dropEffect(actor, dropped);
  if (dropped instanceof Folder) return dropFolder(actor, dropped, place);
  throw new Refusal("cannotDrop", { item: String(Reflect.get(Object(dropped), "name")), name: nameOf(actor) });
}
