import { chatLines } from "../../foundry/compat.js";
import { attempt } from "../../foundry/notify.js";
import { readClick } from "../click.js";
import { commandNamed, runCommand } from "./commands.js";

interface ChatLog {
  processMessage(text: string): Promise<unknown>;
}

const COMMAND = /^\/(\w+)(?:\s+(.*))?$/s;

const isOurs = (line: string): boolean => commandNamed(COMMAND.exec(line)?.[1]) !== undefined;

/** Takes over chat input that holds our commands, and runs its lines in order. It returns false if it did. */
export function onChatInput(log: ChatLog, input: string): false | undefined {
  const lines = chatLines(input);
  // The later lines of a whisper or a speech belong to it, whatever they look like.
  const script = isOurs(lines[0] ?? "") || (lines.every((line) => line.startsWith("/")) && lines.some(isOurs));
  if (!script) return undefined;
  const click = readClick();
  attempt(async () => {
    for (const line of lines) {
      const [, name = "", text = ""] = COMMAND.exec(line) ?? [];
      await (isOurs(line)
        ? runCommand(name, text, "typed", click)
        : log.processMessage(line.startsWith("/") ? line : foundry.utils.escapeHTML(line)));
    }
  });
  return false;
}
