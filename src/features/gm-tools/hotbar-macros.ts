import { type AnyActor, isOurActor, worldDocument } from "../../data/lookup.js";
import { attempt } from "../../foundry/notify.js";
import { iconPath, ICONS, SYSTEM_ID } from "../../foundry/system.js";
import { throwName } from "../../foundry/text/labels.js";
import { Refusal } from "../../rules/refusal.js";
import { create } from "../../state/documents.js";
import { startDrag } from "../../ui/drags.js";
import { storedThrow, throwFor } from "../throws/index.js";
import type { Clickable } from "./item-clicks.js";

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
