/** A menu of rare tools is a `details` element. It shuts when one is chosen, and on a click anywhere else. */
export function shutMenus({ currentTarget, target }: MouseEvent): void {
  const toggled = (target as Element).closest("summary")?.parentElement;
  for (const menu of (currentTarget as Element).querySelectorAll(".st-menu[open]"))
    if (menu !== toggled) menu.removeAttribute("open");
}
