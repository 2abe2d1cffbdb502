/** A menu of rare tools is a `details` element. */

function shutOthers({ currentTarget, target }: MouseEvent): void {
  const toggled = (target as Element).closest("summary")?.parentElement;
  for (const menu of (currentTarget as Element).querySelectorAll(".st-menu[open]"))
    if (menu !== toggled) menu.removeAttribute("open");
}

function reveal({ target }: Event): void {
  (target as Element).querySelector("[open] > .st-menu-list")?.scrollIntoView({ block: "nearest" });
}

/** A menu opens in full view, and shuts when a tool is chosen or on a click anywhere else. */
export function manageMenus(frame: HTMLElement): void {
  frame.addEventListener("click", shutOthers);
  frame.addEventListener("toggle", reveal, { capture: true });
}
