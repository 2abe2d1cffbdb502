import { hooks } from "../../foundry/hooks.js";
import { click, clickItem } from "./item-clicks.js";
import { itemAt } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { onHotbarDrop } from "./hotbar-macros.js";

export const hotbarFeature = {
  sheetActions: { useItem: (actor, id, event) => clickItem(itemAt(actor, id), wantsDialog(event)) },
  api: { click },
  init: () => void hooks.on("hotbarDrop", onHotbarDrop),
} satisfies Feature;
