import { attempt } from "../../foundry/notify.js";
import { ignoreRepeat } from "../../state/answers.js";
import { isCardOf } from "../../state/card.js";
import { modeOf } from "../../state/modes.js";
import { post } from "../../state/post.js";
import type { TaskMessage } from "./card.js";

// A task that is running outlasts a cleared log. One whose card is deleted by itself is given up.

let deleted: TaskMessage[] = [];

/** The throws were copied onto the card as they landed, so it needs nothing else. */
async function postAgain(card: TaskMessage): Promise<void> {
  const onceKey = `task again ${card.id}`;
  await post({ type: "task", system: card.system.toObject(), mode: modeOf(card), onceKey }).catch(ignoreRepeat);
}

export function keepRunningTask(message: unknown): void {
  if (!game.user.isActiveGM || !isCardOf(message, "task") || !message.author?.isGM || message.system.outcome) return;
  deleted.push(message);
  // Foundry tells of each message in turn, and only after the last is the log known to be empty.
  setTimeout(() => {
    const lost = game.messages.size === 0 ? deleted : [];
    deleted = [];
    for (const card of lost) attempt(() => postAgain(card));
  });
}
