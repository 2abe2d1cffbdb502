/** A redraw replaces every control. These keep it from interrupting whoever is using one. */

import { isAmount } from "./fields.js";
import { focusIn } from "./keyboard.js";

const IDENTITY = ["name", "data-action", "data-change", "data-key", "data-tab", "data-menu"];
const LONGEST_PRESS = 600;

/** Resolves once a press has become a click, which it cannot if its button is replaced first. */
export function released({ target }: Event): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = () => {
      listening.abort();
      setTimeout(resolve);
    };
    (target as Element).ownerDocument.addEventListener("pointerup", done, { signal: listening.signal });
    setTimeout(done, LONGEST_PRESS);
  });
}

/** Typing then replaces an amount, so that "-2" is a change and not "6-2". */
export function selectAmount({ target }: Event): void {
  if (isAmount(target as Element)) (target as HTMLInputElement).select();
}

function carryOver(
  { value, defaultValue, selectionStart, selectionEnd }: HTMLInputElement,
  next: HTMLInputElement,
): void {
  if (value !== defaultValue) {
    next.value = value;
    // The browser does not count text that a script has put in as a change, until the user types again.
    const save = () => next.value !== next.defaultValue && next.dispatchEvent(new Event("change", { bubbles: true }));
    next.onblur = save;
    next.onkeydown = ({ key }) => {
      if (key === "Enter" && next.type === "text") save();
    };
    next.oninput = () => (next.onkeydown = null);
  }
  if (value === defaultValue && isAmount(next)) next.select();
  else if (next.value === value) next.setSelectionRange(selectionStart, selectionEnd);
}

/** Runs a redraw, and then puts back an open menu, the focus, the selection and any half-typed text. */
export function keepingFocus(content: HTMLElement, redraw: () => void): void {
  const old = focusIn<HTMLInputElement>(content);
  // Taking a box out of the page can fire its change, which would save half a number.
  const mute = (event: Event) => event.stopPropagation();
  old?.addEventListener("change", mute);
  const menu = content.querySelector<HTMLElement>("[open] > [data-menu]")?.dataset.menu;
  redraw();
  if (menu) content.querySelector(`[data-menu=${menu}]`)?.parentElement?.setAttribute("open", "");
  old?.removeEventListener("change", mute);
  if (!old || old.isConnected) return;
  const same = (one: Element) => IDENTITY.every((name) => one.getAttribute(name) === old.getAttribute(name));
  const next = [...content.querySelectorAll<HTMLInputElement>(old.localName)].find(
    (one) => same(one) && one.offsetParent,
  );
  next?.focus({ preventScroll: true });
  if (next?.type === "text" || next?.type === "textarea") carryOver(old, next);
}
