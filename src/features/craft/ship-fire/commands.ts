import { parseOptions } from "../../../rules/phrases.js";
import { mustBeGm } from "../../../state/guards.js";
import { acting, type CommandSource } from "../../../ui/chat/commands.js";
import { batteryRun } from "./actions.js";

export async function batteryTyped(text: string, source: CommandSource): Promise<void> {
  mustBeGm();
  const target = parseOptions(text, []).number ?? 8;
  for (const ship of await acting(source, { suits: ({ type }) => type === "starship" }))
    await batteryRun(ship, { target });
}
