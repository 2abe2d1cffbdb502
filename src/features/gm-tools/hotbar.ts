/** Hotbar macros, and the click that they share with a sheet. */

import { type AnyActor, type AnyItem, isOurActor, worldDocument } from "../../data/lookup.js";
import { attempt } from "../../foundry/notify.js";
import { iconPath, ICONS, SYSTEM_ID } from "../../foundry/system.js";
import { throwName } from "../../foundry/text/labels.js";
import { Refusal } from "../../rules/refusal.js";
import { create } from "../../state/documents.js";
import type { Click } from "../../ui/click.js";
import { startDrag } from "../../ui/drags.js";
import { clickWeapon } from "../attacks/index.js";
import { consume, postItem } from "../inventory/index.js";
import { clickTechnique, useAbility } from "../talents/index.js";
import { clickThrow, storedThrow, throwFor } from "../throws/index.js";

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

const THROW_DRAG = `${SYSTEM_ID}.test`;

export const dragTest = (event: DragEvent, { uuid }: AnyActor, key: string): void =>
  startDrag(event, { type: THROW_DRAG, uuid, key });

/** Finds the user's macro with this command, or makes it, and puts it in a slot. */
async function assignMacro(data: { name: string; img: string | null; command: string }, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("noScriptMacros");
  const existing = game.macros.find(({ command, isOwner }) => isOwner && command === data.command);
  const [macro] = existing
    ? [existing]
    : await create<Macro.Implementation>(Macro.implementation, [{ ...data, type: "script" }]);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** The hook fires before Foundry has checked whether the hotbar is locked. */
export function onHotbarDrop(
  { locked }: { locked?: boolean },
  { type, uuid = "", key }: Partial<Clickable> & { type?: string },
  slot: number,
): false | undefined {
  const found = type === "Item" || type === THROW_DRAG ? worldDocument(uuid) : null;
  const held = found instanceof Item && isOurActor(found.actor) && found;
  const look = isOurActor(found)
    ? { name: throwName(storedThrow(throwFor(found, key ?? ""), [found])), img: iconPath(ICONS.throw) }
    : held;
  if (!look) return undefined;
  // JSON keeps whatever a user has typed from becoming code.
  const command = `await game.starthrow.click(${JSON.stringify({ uuid, key })}, event).catch(game.starthrow.warn);`;
  if (!locked) attempt(() => assignMacro({ name: look.name, img: look.img, command }, slot));
  return false;
}
