import { attempt } from "../foundry/notify.js";
import { t } from "../foundry/text/i18n.js";
import { blurAfterClick } from "./keyboard.js";

export interface DirectoryButton {
  /** The key of its text. */
  label: string;
  icon: string;
  shown(): boolean;
  run(): unknown;
}

/** Adds buttons to the actor directory. They take Foundry's own look. */
export function addDirectoryButtons(directory: HTMLElement, tools: readonly DirectoryButton[]): void {
  const row = Object.assign(document.createElement("div"), {
    className: "header-actions action-buttons flexrow st-directory",
  });
  for (const { label, icon, run } of tools.filter(({ shown }) => shown())) {
    const button = Object.assign(document.createElement("button"), { type: "button", onclick: () => attempt(run) });
    button.addEventListener("click", blurAfterClick);
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
    row.append(button);
  }
  directory.querySelector(".st-directory")?.remove();
  if (row.childElementCount > 0) (directory.querySelector(".directory-header") ?? directory).append(row);
}
