import type { Payload } from "../../data/card-fields.js";
import { applyRoll } from "./actions.js";
import { actingFigures, targetedFigures } from "../../foundry/map/tokens.js";
import { isCard } from "../../state/card.js";
import type { MessageMenuEntry } from "../../ui/chat/menu.js";
import { whom } from "../../ui/whom.js";

function applyEntry(name: string, icon: string, payload: Partial<Payload>): MessageMenuEntry {
  return {
    label: `Menu.${name}`,
    icon,
    shown: (message) => message.isRoll && !isCard(message),
    run: async (message) =>
      applyRoll(message, await whom({ role: "targets" }, targetedFigures(), actingFigures()), payload),
  };
}

/** Applies any plain roll. */
export const APPLY_MENU = [
  applyEntry("damage", "burst", { deals: "damage", weaponClass: "smallArms" }),
  applyEntry("direct", "bolt", { deals: "damage" }),
  applyEntry("healing", "heart-pulse", { deals: "healing" }),
];
