/** Our buttons among Foundry's own. They take its look. */

import { attempt } from "../foundry/notify.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";
import type { TextKey } from "../foundry/text/keys.js";
import { type Click, readClick } from "./click.js";
import { blurAfterClick } from "./keyboard.js";

export interface Tool {
  label: TextKey;
  icon: string;
  shown(): boolean;
  run(click: Click): unknown;
}

/** Adds a row of buttons to the header of a tab of the sidebar. */
export function addHeaderButtons(tab: HTMLElement, header: string, tools: readonly Tool[]): void {
  const row = Object.assign(document.createElement("div"), {
    className: "header-actions action-buttons flexrow st-directory",
  });
  for (const { label, icon, run } of tools.filter(({ shown }) => shown())) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.addEventListener("click", (event) => {
      blurAfterClick(event);
      if (event.detail < 2) attempt(() => run(readClick(event)));
    });
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
    row.append(button);
  }
  tab.querySelector(".st-directory")?.remove();
  if (row.childElementCount > 0) (tab.querySelector(header) ?? tab).append(row);
}

/** Adds buttons to the token controls beside the map. */
export function addTokenTools(
  { tokens }: { tokens?: { tools: Record<string, object> } },
  tools: Record<string, Tool>,
): void {
  if (!tokens) return;
  for (const [key, { label, icon, shown, run }] of Object.entries(tools)) {
    const name = `${SYSTEM_ID}-${key}`;
    tokens.tools[name] = {
      name,
      title: `STARTHROW.${label}`,
      icon: `fa-solid fa-${icon}`,
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: shown(),
      onChange(event: Partial<MouseEvent>) {
        if ((event.detail ?? 0) < 2) attempt(() => run(readClick(event)));
      },
    };
  }
}

export interface SettingsMenu {
  /** The key of its texts `title`, `open` and `hint`. */
  texts: string;
  icon: string;
  run(): unknown;
}

interface Menus {
  registerMenu(namespace: string, key: string, config: object): void;
}

/** Adds buttons for the GM to the system's settings. */
export function registerSettingsMenus(declared: Record<string, SettingsMenu>): void {
  const menus: Menus = game.settings;
  for (const [key, { texts, icon, run }] of Object.entries(declared)) {
    /** A settings menu must be an application. This one only runs the action. */
    class Launcher extends foundry.applications.api.ApplicationV2 {
      override render(): Promise<this> {
        attempt(run);
        return Promise.resolve(this);
      }
    }
    const [name, label, hint] = ["title", "open", "hint"].map((text) => `STARTHROW.${texts}.${text}`);
    menus.registerMenu(SYSTEM_ID, key, {
      name,
      label,
      hint,
      icon: `fa-solid fa-${icon}`,
      type: Launcher,
      restricted: true,
    });
  }
}
