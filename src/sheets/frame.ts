/** A sheet's parts, and what is done to its window after each redraw. */
import { templatePath } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";
import type { Control } from "../ui/fields.js";

/** The parts of a sheet, each from the template of its name in the type's folder, or else from `shared`. */
export function sheetParts(type: string, own: readonly string[], shared: readonly string[] = []) {
  const part = (folder: string, id: string): [string, { template: string; scrollable: string[] }] => [
    id,
    { template: templatePath(`sheets/${folder}/${id}`), scrollable: [""] },
  ];
  return Object.fromEntries([...own.map((id) => part(type, id)), ...shared.map((id) => part("shared", id))]);
}

export const sheetTabs = (parts: object, labels: Record<string, string> = {}) => {
  const ids = Object.keys(parts).filter((id) => id !== "header");
  return { primary: { tabs: ids.map((id) => ({ id, label: `STARTHROW.Tab.${labels[id] ?? id}` })), initial: ids[0] } };
};

/** A part that was prepared just before the user changed tabs would otherwise show beside the open one. */
export function showOnly(frame: HTMLElement, tab: string | undefined): void {
  for (const one of frame.querySelectorAll<HTMLElement>("[data-group=primary][data-tab]"))
    one.classList.toggle("active", one.dataset.tab === tab);
}

/** Puts the switch between play and edit mode into a window's title bar. */
export function drawModeSwitch(frame: HTMLElement, editing: boolean, allowed: boolean): void {
  const close = frame.querySelector(".window-header [data-action=close]");
  const button = frame.querySelector<HTMLButtonElement>(".st-mode") ?? document.createElement("button");
  if (!allowed) return button.remove();
  Object.assign(button, { type: "button", className: "header-control st-mode" });
  Object.assign(button.dataset, { action: "switchMode", tooltip: "STARTHROW.Sheet.switchMode" });
  button.innerHTML = `<i class="fa-solid fa-${editing ? "check" : "pen"}" aria-hidden="true"></i>`;
  button.append(t(editing ? "Sheet.done" : "Sheet.edit"));
  if (!button.isConnected) close?.before(button);
}

/** Puts the switch between the small and the full sheet into a window's title bar. */
export function drawSizeSwitch(frame: HTMLElement, isSmall: boolean): void {
  const button = frame.querySelector<HTMLButtonElement>(".st-size") ?? document.createElement("button");
  const label = t(isSmall ? "Sheet.enlarge" : "Sheet.shrink");
  Object.assign(button, { type: "button", className: "header-control st-size", ariaLabel: label });
  Object.assign(button.dataset, { action: "switchSize", tooltip: "" });
  button.innerHTML = `<i class="fa-solid fa-${isSmall ? "expand" : "compress"}" aria-hidden="true"></i>`;
  if (!button.isConnected) frame.querySelector(".window-header [data-action=close]")?.before(button);
}

/** Foundry disables every control on a read-only sheet. These write nothing to its document, so they stay alive. */
export function reviveControls(frame: HTMLElement): void {
  for (const control of frame.querySelectorAll("[data-action=tab], [data-live], [data-live] select"))
    control.removeAttribute("disabled");
}

/** What is being typed in an open editor exists nowhere else. */
export const openEditorIn = (frame: HTMLElement): Control | null =>
  frame.querySelector<Control>("prose-mirror:is(.active, [open])");

/** An editor that is closed unedited fires no event. */
export function onEditorClosed(frame: HTMLElement, listener: () => void): void {
  let wasOpen = false;
  new MutationObserver(() => {
    const isOpen = openEditorIn(frame) !== null;
    if (wasOpen && !isOpen) listener();
    wasOpen = isOpen;
  }).observe(frame, { subtree: true, attributeFilter: ["class", "open"] });
}

/**
 * The names of the controls that a submission leaves out. A tab that is not open, or an open editor, may be behind
 * what someone else has saved, so a change sends only the control that has changed.
 */
export function unsentNames(form: HTMLElement, event: Event | null): string[] {
  const isSent = (control: Element) =>
    event?.type === "change"
      ? control.contains(event.target as Node)
      : control === openEditorIn(form) || !control.closest(".tab:not(.active)");
  const nameOf = (control: Element) => control.getAttribute("name") ?? control.getAttribute("data-edit") ?? "";
  const controls = [...form.querySelectorAll("[name], [data-edit]")];
  const sent = controls.filter(isSent).map(nameOf);
  return controls.map(nameOf).filter((name) => !sent.includes(name));
}
