/** A sheet's parts, and what is done to its window after each redraw. */
import { templatePath } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";

/** A header and its tabs, with one part for each tab so that an open editor outlives a redraw of the others. */
export function layoutOf(...ids: [string, ...string[]]) {
  const panels = ids.map((id) => [id, { template: templatePath("sheet/panel"), scrollable: [""] }] as const);
  return {
    PARTS: { header: { template: templatePath("sheet/header") }, ...Object.fromEntries(panels) },
    TABS: { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "STARTHROW.Tab" } },
  };
}

/** Puts the switch between play and edit mode into a window's title bar. */
export function drawModeSwitch(frame: HTMLElement, editing: boolean, allowed: boolean): void {
  const close = frame.querySelector(".window-header [data-action=close]");
  const button = frame.querySelector<HTMLButtonElement>(".st-mode") ?? document.createElement("button");
  if (!allowed) return button.remove();
  Object.assign(button, { type: "button", className: "header-control st-mode" });
  Object.assign(button.dataset, { action: "switchMode", tooltip: "STARTHROW.Sheet.switchMode" });
  button.innerHTML = `<i class="fa-solid fa-${editing ? "lock-open" : "lock"}" aria-hidden="true"></i>`;
  button.append(t(editing ? "Sheet.edit" : "Sheet.play"));
  if (!button.isConnected) close?.before(button);
}

/** Foundry disables every control on a read-only sheet. These write nothing to its document, so they stay alive. */
export function reviveControls(frame: HTMLElement): void {
  for (const control of frame.querySelectorAll("[data-action=tab], [data-live]")) control.removeAttribute("disabled");
}

/** What is being typed in an open editor exists nowhere else. */
export const openEditorIn = (frame: HTMLElement): Element | null =>
  frame.querySelector("prose-mirror:is(.active, [open])");
