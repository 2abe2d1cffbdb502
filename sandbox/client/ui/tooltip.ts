import DOMPurify from "dompurify";
import { i18n } from "../i18n.js";
import { h } from "./dom.js";

let element: HTMLElement | undefined;

/** `game.tooltip`. `data-tooltip` holds a language key or HTML. */
export const tooltip = {
  activate(holder: HTMLElement): void {
    if (!element) return;
    const text = holder.dataset.tooltip || holder.ariaLabel || "";
    element.innerHTML = DOMPurify.sanitize(i18n.has(text) ? i18n.localize(text) : text);
    element.showPopover();
    const { left, bottom } = holder.getBoundingClientRect();
    element.style.left = `${Math.min(left, innerWidth - element.offsetWidth - 4)}px`;
    element.style.top = `${Math.min(bottom + 4, innerHeight - element.offsetHeight - 4)}px`;
  },
  deactivate: (): void => element?.hidePopover(),
};

export function showTooltips(): void {
  element = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(element);
  document.addEventListener("pointerdown", tooltip.deactivate);
  document.addEventListener("pointerover", ({ target }) => {
    const holder = (target as Element).closest<HTMLElement>("[data-tooltip]");
    tooltip.deactivate();
    if (holder) tooltip.activate(holder);
  });
}
