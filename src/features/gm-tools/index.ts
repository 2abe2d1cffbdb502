import { hooks } from "../../foundry/hooks.js";
import { setting } from "../../foundry/settings.js";
import { isGm, itemAt } from "../../state/guards.js";
import { readClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { showHelp } from "./help.js";
import { type Clickable, clickItem, clickMacro, onHotbarDrop } from "./hotbar.js";
import { toggleParticulates } from "./particulates.js";
import { openParty } from "./party-window.js";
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
    toggleParticulates,
  },
  directory: [{ label: "Party.title", icon: "users", shown: () => true, run: openParty }],
  tokenTools: { particulates: { label: "Party.particulates", icon: "smog", shown: isGm, run: toggleParticulates } },
  init: () => void hooks.on("hotbarDrop", onHotbarDrop),
  async ready() {
    if (game.user.isActiveGM && !setting("welcomed")) await welcome();
  },
} satisfies Feature;
