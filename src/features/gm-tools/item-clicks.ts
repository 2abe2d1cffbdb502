/** What a click on a sheet does. A hotbar macro comes here too, and so makes the same card. */

import { type AnyItem, isOurActor, worldDocument } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { wantsDialog } from "../../ui/handlers.js";
import { useAbility } from "../talents/abilities.js";
import { clickWeapon } from "../attacks/clicks.js";
import { consume, postItem } from "../inventory/use.js";
import { clickTechnique } from "../talents/psionics/clicks.js";
import { clickThrow } from "../throws/clicks.js";

export function clickItem(item: AnyItem, dialog: boolean): Promise<unknown> {
  if (item.type === "weapon") return clickWeapon(item, dialog);
  if (item.type === "technique") return clickTechnique(item);
  if (item.type === "ability" || (item.type === "focus" && item.system.usesLeft)) return useAbility(item);
  return item.type === "gear" && item.system.role === "consumable" ? consume(item) : postItem(item);
}

/** An item, or an actor with the key of a skill, a characteristic or a save. */
export interface Clickable {
  uuid: string;
  key?: string | undefined;
}

export function click({ uuid, key = "" }: Clickable, event?: { shiftKey?: boolean }): Promise<unknown> {
  const found = worldDocument(uuid);
  if (found instanceof Item) return clickItem(found as AnyItem, wantsDialog(event));
  if (!isOurActor(found)) throw new Refusal("macroOrphaned");
  return clickThrow(found, key, wantsDialog(event));
}
