import { attempt } from "../../foundry/notify.js";
import { ignoreRepeat } from "../../state/answers.js";
import { isCardOf } from "../../state/card.js";
import { modeOf } from "../../state/modes.js";
import { post } from "../../state/post.js";
import type { TaskMessage } from "./card.js";

// A task that is running outlasts a cleared log. One whose card is deleted by itself is given up.

/** The messages of one deletion. */
let deleted: unknown[] = [];

/** The throws were copied onto the card as they landed, so it needs nothing else. */
async function postAgain(card: TaskMessage): Promise<void> {
  const onceKey = `task again ${card.id}`;
  await post({ type: "task", system: card.system.toObject(), mode: modeOf(card), onceKey }).catch(ignoreRepeat);
}

const isRunning = (message: unknown): message is TaskMessage =>
  isCardOf(message, "task") && message.author?.isGM === true && !message.system.outcome;

export function keepRunningTasks(message: unknown, { deleteAll = false }: { deleteAll?: boolean }): void {
  if (!game.user.isActiveGM || deleted.push(message) > 1) return;
  // Foundry tells of each message in turn, and only after the last is the log known to be empty.
  setTimeout(() => {
    const isCleared = game.messages.size === 0 && (deleteAll || deleted.length > 1);
    for (const card of isCleared ? deleted.filter(isRunning) : []) attempt(() => postAgain(card));
    deleted = [];
  });
}
