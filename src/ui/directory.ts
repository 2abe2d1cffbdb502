import { attempt } from "../foundry/notify.js";
import { t } from "../foundry/text/i18n.js";
import { builder, importer, partyWindow } from "./on-demand.js";

/** Adds our buttons to the actor directory. They take Foundry's own look. */
export function addDirectoryButtons(directory: HTMLElement): void {
  const { user } = game;
  const creates = user.can("ACTOR_CREATE");
  const tools = [
    { shown: creates, label: "Builder.title", icon: "user-plus", run: async () => (await builder()).openBuilder() },
    { shown: creates, label: "Import.button", icon: "file-import", run: async () => (await importer()).openImporter() },
    { shown: user.isGM, label: "Party.title", icon: "users", run: async () => (await partyWindow()).openParty() },
  ];
  const row = Object.assign(document.createElement("div"), {
    className: "header-actions action-buttons flexrow st-directory",
  });
  for (const { label, icon, run } of tools.filter(({ shown }) => shown)) {
    const button = Object.assign(document.createElement("button"), { type: "button", onclick: () => attempt(run) });
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
    row.append(button);
  }
  directory.querySelector(".st-directory")?.remove();
  if (row.childElementCount > 0) (directory.querySelector(".directory-header") ?? directory).append(row);
}
