/** What a click on a sheet does. A hotbar macro comes here too, and so makes the same card. */

import { type AnyItem, isOurActor, worldDocument } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import type { Click } from "../../ui/click.js";
import { clickWeapon } from "../attacks/index.js";
import { consume, postItem } from "../inventory/index.js";
import { clickTechnique, useAbility } from "../talents/index.js";
import { clickThrow } from "../throws/index.js";

export function clickItem(item: AnyItem, click: Click): Promise<unknown> {
  if (item.type === "weapon") return clickWeapon(item, click);
  if (item.type === "technique") return clickTechnique(item, click);
  if (item.type === "ability" || (item.type === "focus" && item.system.usesLeft)) return useAbility(item, click);
  return item.type === "gear" && item.system.role === "consumable" ? consume(item, click) : postItem(item, click);
}

/** An item, or an actor with the key of a skill, a characteristic or a save. */
export interface Clickable {
  uuid: string;
  key?: string | undefined;
}

export function clickMacro({ uuid, key = "" }: Clickable, click: Click): Promise<unknown> {
  const found = worldDocument(uuid);
  if (found instanceof Item) return clickItem(found as AnyItem, click);
  if (!isOurActor(found)) throw new Refusal("macroOrphaned");
  return clickThrow(found, key, click);
}
