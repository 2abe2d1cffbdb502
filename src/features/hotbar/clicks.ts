/** What a click on a sheet does. A hotbar macro comes here too, and so makes the same card. */

import type { AnyItem } from "../../data/lookup.js";
import { useAbility } from "../abilities/actions.js";
import { clickWeapon } from "../attacks/clicks.js";
import { consume, postItem } from "../inventory/use.js";
import { clickTechnique } from "../psionics/clicks.js";

export function clickItem(item: AnyItem, dialog: boolean): Promise<unknown> {
  if (item.type === "weapon") return clickWeapon(item, dialog);
  if (item.type === "technique") return clickTechnique(item);
  if (item.type === "ability" || (item.type === "focus" && item.system.usesLeft)) return useAbility(item);
  return item.type === "gear" && item.system.role === "consumable" ? consume(item) : postItem(item);
}
