import { idOf } from "../../data/lookup.js";
import { ignoreRepeat } from "../../state/answers.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { modeOf } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { recorded, writeRecords } from "../../state/records.js";
import type { TaskMessage } from "./card.js";

// A task that is running outlasts a cleared log: the records keep a copy of its card.
// One whose card is deleted by itself is given up.

const isGmsTask = (message: unknown): message is TaskMessage =>
  isCardOf(message, "task") && message.author?.isGM === true;

const forget = (id: string): Promise<void> | false =>
  id in recorded("tasks") && writeRecords({ [`tasks.${id}`]: undefined });

/** The throws are copied onto the card as they land, so it needs nothing else. It is kept as text, which is never merged. */
export async function recordTask(message: unknown): Promise<void> {
  if (!isGmsTask(message)) return;
  const copy = JSON.stringify({ system: message.system.toObject(), mode: modeOf(message) });
  await (message.system.outcome ? forget(idOf(message)) : writeRecords({ [`tasks.${message.id}`]: copy }));
}

export async function postLostTasks(): Promise<void> {
  for (const [id, copy] of Object.entries(recorded("tasks")).filter(([id]) => !cardWithId(id))) {
    const { system, mode } = JSON.parse(String(copy));
    await post({ type: "task", system, mode, onceKey: `task again ${id}` }).catch(ignoreRepeat);
    await forget(id);
  }
}

export async function noteDeletion(deleted: readonly unknown[], isCleared: boolean): Promise<void> {
  if (isCleared) return postLostTasks();
  for (const card of deleted.filter(isGmsTask)) await forget(idOf(card));
}
