import { hooks } from "../../foundry/hooks.js";
import { inform } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";
import { isGm, itemAt } from "../../state/guards.js";
import { readClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { showHelp } from "./help.js";
import { type Clickable, clickItem, clickMacro, onHotbarDrop } from "./hotbar.js";
import { openParty, toggleParticulates } from "./party-window.js";
import { fillHotbar, startScenario, welcome } from "./welcome.js";

export { dragTest } from "./hotbar.js";

export const gmToolsFeature = {
  commands: {
    scenario: { examples: ["/scenario"], run: startScenario },
    starthrow: { examples: [], run: showHelp },
  },
  sheetActions: { useItem: (actor, id, click) => clickItem(itemAt(actor, id), click) },
  api: {
    click: (_click, clicked: Clickable, event?: { shiftKey?: boolean }) => clickMacro(clicked, readClick(event)),
    openParty,
    importScenario: startScenario,
    fillHotbar,
    async toggleParticulates() {
      const on = await toggleParticulates();
      inform(t(on ? "Party.particulatesOn" : "Party.particulatesOff"));
      return on;
    },
  },
  directory: [{ label: "Party.title", icon: "users", shown: isGm, run: openParty }],
  init: () => void hooks.on("hotbarDrop", onHotbarDrop),
  async ready() {
    if (game.user.isActiveGM && !setting("welcomed")) await welcome();
  },
} satisfies Feature;
