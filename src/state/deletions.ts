import { hooks } from "../foundry/hooks.js";
import { attempt } from "../foundry/notify.js";

type Listener = (deleted: readonly unknown[], isCleared: boolean) => unknown;

/** Tells the GM's client of each deletion of messages, whole, and whether it has cleared the log. */
export function watchDeletions(listener: Listener): void {
  let deleted: unknown[] = [];
  hooks.on("deleteChatMessage", (message: unknown, { deleteAll = false }: { deleteAll?: boolean }) => {
    if (!game.user.isActiveGM || deleted.push(message) > 1) return;
    // Foundry tells of each message in turn, and only after the last is the log known to be empty.
    setTimeout(() => {
      const all = deleted;
      deleted = [];
      attempt(() => listener(all, game.messages.size === 0 && (deleteAll || all.length > 1)));
    });
  });
}
