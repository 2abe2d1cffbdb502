import { chatLines } from "../../foundry/compat.js";
import { attempt } from "../../foundry/notify.js";
import { commandPattern, runCommand } from "./commands.js";

interface ChatLog {
  processMessage(text: string): Promise<unknown>;
}

/** Takes over chat input that holds our commands, and runs its lines in order. It returns false if it did. */
export function onChatInput(log: ChatLog, input: string): false | undefined {
  const ours = new RegExp(`^${commandPattern()}(?:\\s+(.*))?$`, "is");
  const lines = chatLines(input);
  // The later lines of a whisper or a speech belong to it, whatever they look like.
  const script =
    ours.test(lines[0] ?? "") || (lines.every((line) => line.startsWith("/")) && lines.some((line) => ours.test(line)));
  if (!script) return undefined;
  attempt(async () => {
    for (const line of lines) {
      const [, name, text = ""] = ours.exec(line) ?? [];
      await (name
        ? runCommand(name, text)
        : log.processMessage(line.startsWith("/") ? line : foundry.utils.escapeHTML(line)));
    }
  });
  return false;
}
