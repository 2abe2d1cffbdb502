import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { h } from "./dom.js";

interface Tool {
  name: string;
  title: string;
  icon: string;
  visible?: boolean;
  onChange(event: Event, active: boolean): unknown;
}

/** The buttons that packages add to the token controls. */
export function tokenTools(): HTMLElement[] {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { tools } });
  return Object.values(tools)
    .filter(({ visible = true }) => visible)
    .map(({ title, icon, onChange }) =>
      h(
        "button",
        { type: "button", onclick: (event: Event) => onChange(event, true) },
        h("i", { class: icon, "aria-hidden": "true" }),
        ` ${i18n.localize(title)}`,
      ),
    );
}
