import type { Payload } from "../../data/card-fields.js";
import { contextMenuEntry } from "../../foundry/compat.js";
import { actingFigures, targetedFigures } from "../../foundry/map/tokens.js";
import { attempt } from "../../foundry/notify.js";
import { Refusal } from "../../rules/refusal.js";
import { isCard, isCardOf } from "../../state/card.js";
import { dialogs } from "../../ui/on-demand.js";
import { applyRoll } from "./actions.js";

const messageAt = ({ dataset }: HTMLElement) => game.messages.get(dataset.messageId ?? "");

function applyEntry(name: string, icon: string, payload: Partial<Payload>): object {
  return contextMenuEntry({
    label: `STARTHROW.Menu.${name}`,
    icon: `fa-solid fa-${icon}`,
    visible(target) {
      const message = messageAt(target);
      return message !== undefined && message.isRoll && message.isContentVisible && !isCard(message);
    },
    run: (target) =>
      attempt(() => {
        const [message, targeted] = [messageAt(target), targetedFigures()];
        return message && applyRoll(message, targeted.length > 0 ? targeted : actingFigures(), payload);
      }),
  });
}

async function oppose(target: HTMLElement): Promise<unknown> {
  const [card, [opponent]] = [messageAt(target), actingFigures()];
  if (!opponent) throw new Refusal("nobodySelected");
  return isCardOf(card, "throw") && (await dialogs()).opposeDialog(card, opponent);
}

/** What the context menu of a message gains. */
export const menuEntries = (): object[] => [
  applyEntry("damage", "burst", { deals: "damage", weaponClass: "smallArms" }),
  applyEntry("direct", "bolt", { deals: "damage" }),
  applyEntry("healing", "heart-pulse", { deals: "healing" }),
  contextMenuEntry({
    label: "STARTHROW.Menu.oppose",
    icon: "fa-solid fa-people-arrows",
    visible(target) {
      const card = messageAt(target);
      return isCardOf(card, "throw") && card.isContentVisible;
    },
    run: (target) => attempt(() => oppose(target)),
  }),
];
