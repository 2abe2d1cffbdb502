import DOMPurify from "dompurify";
import { i18n } from "../i18n.js";
import { h } from "./dom.js";

/** `data-tooltip` holds a language key or HTML. */
export function showTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  document.addEventListener("pointerdown", () => tooltip.hidePopover());
  document.addEventListener("pointerover", ({ target }) => {
    const holder = (target as Element).closest<HTMLElement>("[data-tooltip]");
    tooltip.hidePopover();
    if (!holder) return;
    const text = holder.dataset.tooltip || holder.ariaLabel || "";
    tooltip.innerHTML = DOMPurify.sanitize(i18n.has(text) ? i18n.localize(text) : text);
    tooltip.showPopover();
    const { left, bottom } = holder.getBoundingClientRect();
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth - 4)}px`;
    tooltip.style.top = `${Math.min(bottom + 4, innerHeight - tooltip.offsetHeight - 4)}px`;
  });
}
