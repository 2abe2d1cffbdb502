import type { Data } from "../../common/objects.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../socket.js";
import { button, popUp } from "./dom.js";

function menuButton(entry: Data, target: HTMLElement): HTMLElement | false {
  const [label, visible, run] = (isV14 ? ["label", "visible", "onClick"] : ["name", "condition", "callback"]).map(
    (key) => entry[key],
  );
  if (typeof label !== "string" || typeof run !== "function")
    throw new Error("This menu entry is in the other generation's shape.");
  if (typeof visible === "function" && !visible(target)) return false;
  return button(i18n.localize(label), (event) => (isV14 ? run(event, target) : run(target)));
}

/** Shows a package's entries, after the sandbox's own buttons. */
export function showMenu(
  event: MouseEvent,
  target: HTMLElement,
  entries: Data[],
  ...own: (HTMLElement | false)[]
): void {
  event.preventDefault();
  const menu = popUp(event, ...own, ...entries.map((entry) => menuButton(entry, target)));
  menu.onclick = () => menu.remove();
}
