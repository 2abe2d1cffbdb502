import type { Grid } from "../../rules/charts/hexes.js";
import { BLANK_WORLD, type World } from "../../rules/charts/worlds.js";
import { plainText } from "../../rules/formula.js";
import type { Problem } from "../shared/record.js";

export const MAX_CHART_BYTES = 5_000_000;
const MAX_WORLD_NAME = 100;

export const WORLD_GUESSES = ["name", "hex", "port", "tl", "traits", "zone", "digit"] as const;
export type WorldGuess = (typeof WORLD_GUESSES)[number];

/** One world, read and not yet on a chart. */
export interface WorldRecord {
  /** As the source labels it, or blank. */
  hex: string;
  world: World;
  /** What the source does not say. */
  guesses: Set<WorldGuess>;
}

/** What one format's reader finds. */
export interface Survey {
  format: "travellerMap" | "sectors" | "worldList";
  name: string;
  worlds: WorldRecord[];
  problems: Problem[];
  /** Where the source gives its size. */
  grid?: Grid;
}

/** A chart, read and not yet created. Its hexes are named from 0101. */
export interface ChartRecord extends Survey {
  grid: Grid;
  fromZero: boolean;
}

export const newWorldRecord = (hex: string, name: string): WorldRecord => ({
  hex,
  world: { ...BLANK_WORLD, traits: [], name: plainText(name).slice(0, MAX_WORLD_NAME) },
  guesses: new Set(),
});

export function addText({ world }: WorldRecord, key: "text" | "notes", text: string): void {
  if (text.trim()) world[key] = `${world[key]}\n${text.trim()}`.trim();
}
