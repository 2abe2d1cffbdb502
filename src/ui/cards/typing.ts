import type { Card } from "../../state/card.js";
import type { Control } from "../fields.js";
import { focusIn } from "../keyboard.js";

// What this viewer has typed or picked on a card. It outlasts a redraw, and is stored only once a button uses it.

const LONGEST_SWAP = 5000;

const typed = new Map<string, string>();

export const typedOn = ({ id }: Card, name: string): string => typed.get(`${id} ${name}`) ?? "";

export function setTyped({ id }: Card, name: string, value: string): void {
  typed.set(`${id} ${name}`, value);
}

/** Enter in a box presses the card's main button. `redraw` follows a pick, which may change that button. */
export function listenForTyping(element: HTMLElement, card: Card, redraw: () => void): void {
  element.addEventListener("input", ({ target }) => {
    const control = target as Control;
    setTyped(card, control.name, control.value);
    if (control.matches("select")) redraw();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target as Element).matches("input, select")) return;
    event.preventDefault();
    if (!event.repeat) element.querySelector<HTMLElement>(":scope > .st-buttons > .st-main")?.click();
  });
}

/** Foundry draws a changed message afresh, and swaps it in later. A box that had the keyboard then hands it on. */
export function inheritFocus(old: HTMLElement, next: HTMLElement): void {
  const box = focusIn<HTMLInputElement>(old, "input");
  if (!box) return;
  const swapping = new MutationObserver(() => {
    if (box.isConnected || !next.isConnected) return;
    swapping.disconnect();
    const heir = next.querySelector<HTMLInputElement>(`input[name="${box.name}"]`);
    if (!heir || next.ownerDocument.activeElement !== next.ownerDocument.body) return;
    heir.value = box.value;
    heir.focus({ preventScroll: true });
    heir.setSelectionRange(box.selectionStart, box.selectionEnd);
  });
  swapping.observe(old.ownerDocument.body, { childList: true, subtree: true });
  setTimeout(() => swapping.disconnect(), LONGEST_SWAP);
}
