/** `/throw` and its kin. Chat commands and journal links both end here. */

import { limitedText } from "../../rules/formula.js";
import { type Click, readClick } from "../click.js";

export interface Command {
  /** For the help. A command with none is not listed. */
  examples: string[];
  run(text: string, click: Click): unknown;
}

type Source = "typed" | "link";

/** A command as modules find it, and add their own. */
interface ListedCommand extends Omit<Command, "run"> {
  /** A text or a language key, for the start of a link and for the help. Ours are `Link.<name>` and `Help.<name>`. */
  label?: string;
  hint?: string;
  run(text: string, source: Source, click?: Click): unknown;
}

/** By name, in lower case. A module may add to it. */
export const commands: Record<string, ListedCommand> = {};

export function registerCommands(declared: Record<string, Command>): void {
  for (const [name, { examples, run }] of Object.entries(declared))
    commands[name] = {
      examples,
      label: `STARTHROW.Link.${name}`,
      hint: `STARTHROW.Help.${name}`,
      run: (text, source, click = readClick()) => run(text, { ...click, isLink: source === "link" }),
    };
}

export const commandNamed = (name = ""): ListedCommand | undefined =>
  Object.hasOwn(commands, name.toLowerCase()) ? commands[name.toLowerCase()] : undefined;

export async function runCommand(name: string, text: string, source: Source, click: Click): Promise<void> {
  await commandNamed(name)?.run(limitedText(text), source, click);
}
