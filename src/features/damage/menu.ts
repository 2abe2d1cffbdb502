import type { Payload } from "../../data/card-fields.js";
import { isCard } from "../../state/card.js";
import type { MessageMenuEntry } from "../../ui/chat/menu.js";
import { actingFigures } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { applyRoll } from "./actions.js";

function applyEntry(name: "damage" | "direct" | "healing", icon: string, payload: Partial<Payload>): MessageMenuEntry {
  return {
    label: `Menu.${name}`,
    icon,
    shown: (message) => message.isRoll && !isCard(message),
    run: async (message, click) =>
      applyRoll(message, await whom({ role: "targets" }, click.targeted, actingFigures(click)), payload, click),
  };
}

/** Applies any plain roll. */
export const APPLY_MENU = [
  applyEntry("damage", "burst", { deals: "damage", weaponClass: "smallArms" }),
  applyEntry("direct", "bolt", { deals: "damage" }),
  applyEntry("healing", "heart-pulse", { deals: "healing" }),
];
