import { contextMenuEntry } from "../../foundry/compat.js";
import { attempt } from "../../foundry/notify.js";
import type { TextKey } from "../../foundry/text/keys.js";
import { type Click, readClick } from "../click.js";

export interface MessageMenuEntry {
  label: TextKey;
  icon: string;
  /** It is asked only about a message that the user may read. */
  shown(message: ChatMessage.Implementation): boolean;
  run(message: ChatMessage.Implementation, click: Click): unknown;
}

const messageAt = ({ dataset }: HTMLElement) => game.messages.get(dataset.messageId ?? "");

export const messageMenuEntry = ({ label, icon, shown, run }: MessageMenuEntry): object =>
  contextMenuEntry({
    label: `STARTHROW.${label}`,
    icon: `fa-solid fa-${icon}`,
    visible(target) {
      const message = messageAt(target);
      return message !== undefined && message.isContentVisible && shown(message);
    },
    run(target) {
      const message = messageAt(target);
      if (message) attempt(() => run(message, readClick()));
    },
  });
