import type { Characteristic } from "./characteristics.js";
import type { SaveKind } from "./saves.js";

/** A throw or a save, as it is asked for. A save has `save`; a throw has a skill, a characteristic or both. */
export interface ThrowSpec {
  skill: string;
  characteristic: Characteristic | "";
  save: SaveKind | "";
  /** Null leaves it to the default. */
  target: number | null;
  dm: number;
  /** What it is for, in the user's own words. */
  purpose: string;
}

export const BLANK_THROW: Readonly<ThrowSpec> = {
  skill: "",
  characteristic: "",
  save: "",
  target: null,
  dm: 0,
  purpose: "",
};
