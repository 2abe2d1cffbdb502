/** Shares the keyboard with Foundry, whose keys are dead while a control has focus. */

import { attempt } from "../foundry/notify.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { type Click, readClick } from "./click.js";

/** After a click with the mouse, Space would press the button again. A keyboard user keeps their place. */
export function blurAfterClick({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>("button, summary, input[type=checkbox]")?.blur();
}

/** Foundry's own Escape would close every window, and does nothing while one of ours has focus. */
export function closeOnEscape(app: { element: HTMLElement; close(): unknown }): void {
  app.element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    // Pasted text is not thrown away by one key.
    if (event.target instanceof HTMLTextAreaElement && event.target.value) event.target.blur();
    else void app.close();
  });
}

interface Keybindings {
  register(namespace: string, action: string, config: object): void;
}

export function registerKeys(keys: Record<string, (click: Click) => unknown>): void {
  const keybindings: Keybindings = game.keybindings;
  for (const [action, run] of Object.entries(keys)) {
    keybindings.register(SYSTEM_ID, action, {
      name: `STARTHROW.Key.${action}.name`,
      hint: `STARTHROW.Key.${action}.hint`,
      editable: [],
      onDown() {
        attempt(() => run(readClick()));
        return true;
      },
    });
  }
}

/** The control in a container that has the keyboard. `:focus` would find none while the user is in another window. */
export function focusIn<Control extends HTMLElement>(container: HTMLElement, selector = "*"): Control | null {
  const active = container.ownerDocument.activeElement;
  return active?.matches(selector) && container.contains(active) ? (active as Control) : null;
}
