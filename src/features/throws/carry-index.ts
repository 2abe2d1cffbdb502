import { hooks } from "../../foundry/hooks.js";
import { drop, dropUsed } from "./carrying.js";
import { attempt } from "../../foundry/notify.js";
import { isCard } from "../../state/card.js";
import { isMine } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

function onMessageCreate(message: unknown, _options: object, userId: string): void {
  if (isCard(message) && message.system.carried.length > 0 && (isMine(userId) || game.user.isActiveGM))
    attempt(() => dropUsed(message));
}

export const carryFeature = {
  sheetActions: { dropCarried: drop },
  watch: () => void hooks.on("createChatMessage", onMessageCreate),
} satisfies Feature;
