/** `/throw` and its kin. Chat commands and journal links both end here. */

import { actingFigures, type Figure, targetedFigures } from "../../foundry/map/tokens.js";
import { limitedText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { type Wanted, whom } from "../whom.js";

/** A journal is often read with no map, so a link asks whom it is for where a typed command would be refused. */
export type CommandSource = "typed" | "link";

export interface Command {
  /** For the help. A command with none is not listed. */
  examples: string[];
  /** A text or a language key, for the start of a link and for the help. Ours are `Link.<name>` and `Help.<name>`. */
  label?: string;
  hint?: string;
  run(text: string, source: CommandSource): unknown;
}

/** By name, in lower case. A module may add to it. */
export const commands: Record<string, Command> = {};

export function registerCommands(declared: Record<string, Command>): void {
  for (const [name, command] of Object.entries(declared))
    commands[name] = { label: `STARTHROW.Link.${name}`, hint: `STARTHROW.Help.${name}`, ...command };
}

export const commandNamed = (name = ""): Command | undefined =>
  Object.hasOwn(commands, name.toLowerCase()) ? commands[name.toLowerCase()] : undefined;

export async function runCommand(name: string, text: string, source: CommandSource = "typed"): Promise<void> {
  await commandNamed(name)?.run(limitedText(text), source);
}

/** Who a command acts for. If it is typed and nobody selected suits, the action is left to say why. */
export async function acting(source: CommandSource, wanted: Omit<Wanted, "role"> = {}): Promise<Figure[]> {
  const figures = actingFigures();
  if (source === "typed" && figures.length === 0) throw new Refusal("nobodySelected");
  const unsuited = source === "typed" && !figures.some(({ actor }) => wanted.suits?.(actor) ?? true);
  return unsuited ? figures : whom({ ...wanted, role: "actors" }, figures);
}

/** Who takes a command's damage or healing. A character that the GM has selected is as likely to be dealing a link's. */
export function affected(source: CommandSource): Promise<Figure[]> {
  if (source === "typed" && (actingFigures().length > 0 || targetedFigures().length === 0)) return acting(source);
  const selected = actingFigures();
  const isUnclear = game.user.isGM && selected.some(({ actor }) => actor.hasPlayerOwner);
  return whom({ role: "targets" }, targetedFigures(), isUnclear ? [] : selected);
}
