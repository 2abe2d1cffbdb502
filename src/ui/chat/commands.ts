/** `/throw` and its kin. Chat commands and journal links both end here. */

import type { AnyActor } from "../../data/lookup.js";
import { actingFigures, type Figure } from "../../foundry/map/tokens.js";
import { limitedText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";

/** Finds who a command is for when the map names nobody. `suits` says who would do. */
export type Fallback = (role: "actors" | "opponent", suits: (actor: AnyActor) => boolean) => Promise<Figure[]>;

export interface Command {
  /** For the help, beside the text `Help.<name>`. A command with none is not listed. */
  examples: string[];
  run(text: string, fallback: Fallback): unknown;
}

export const commands = new Map<string, Command>();

export function registerCommands(declared: Record<string, Command>): void {
  for (const [name, command] of Object.entries(declared)) commands.set(name, command);
}

export const commandPattern = (): string => `/(${[...commands.keys()].join("|")})`;

const refuse: Fallback = (role) => Promise.reject(new Refusal(role === "actors" ? "nobodySelected" : "noOpponent"));

export async function runCommand(name: string, text: string, fallback = refuse): Promise<void> {
  await commands.get(name.toLowerCase())?.run(limitedText(text), fallback);
}

/** Who a command acts for. */
export async function acting(fallback: Fallback, suits: (actor: AnyActor) => boolean = () => true): Promise<Figure[]> {
  const figures = actingFigures();
  return figures.length > 0 ? figures : fallback("actors", suits);
}
