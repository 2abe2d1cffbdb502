import type { Characteristic } from "../../rules/characteristics.js";
import { type Details, Refusal } from "../../rules/refusal.js";

const MAX_BYTES = 20_000_000;
/** For text that is neither JSON nor separated values, which is much slower to read. */
export const MAX_PROSE_BYTES = 2_000_000;
export const MAX_ACTORS = 2000;
export const MAX_ITEMS = 1000;
export const MAX_COLUMNS = 200;
const MAX_NAME = 200;

export type Data = Record<string, unknown>;

export interface ItemRecord {
  /** Blank is replaced by the text that `nameKey` stands for. */
  name: string;
  nameKey?: "attack" | "cargoSpace" | "ability";
  type: "weapon" | "armor" | "gear" | "fitting" | "focus" | "technique" | "ability";
  system: Data;
  img?: string;
  /** Untrusted markup. */
  description?: string;
  /** All that a weapon adds to its user's bonus to hit, where the source says. */
  toHit?: number;
}

/** Something that the source does not say, which the GM can change in the preview. */
export interface Guess {
  key:
    | Characteristic
    | "scale"
    | "hitDice"
    | "attackBonus"
    | "skillDm"
    | "hp"
    | "baseAc"
    | "dr"
    | "speed"
    | "jumpRating"
    | "hpFrom"
    | "class"
    | "protection"
    | "hullClass"
    | "weaponClass"
    | "ac"
    | "damage"
    | "toHit"
    | "usesPerScene"
    | "usesPerDay"
    | "statedEffort"
    | "discipline"
    | "skill"
    | "attackSkill"
    | "frame";
  value: string | number;
  /** The index of the item that it is about. */
  item?: number;
  /** The user has set it, so it no longer follows from another guess. */
  changed?: boolean;
}

/** Hit dice that were rolled in the preview. */
export interface HitDiceRoll {
  faces: readonly number[];
  /** What the character came with: the share of her hit points that was left, and her XP. */
  before: { health: number; xp: number };
}

/** One actor, read and not yet created. */
export interface ActorRecord {
  format: "swnr" | "twodsix" | "upp" | "statLine" | "table";
  name: string;
  type: "character" | "npc" | "vehicle" | "starship";
  img?: string;
  system: Data;
  items: ItemRecord[];
  guesses: Guess[];
  /** What has no home here, as untrusted markup under the source's own label. */
  leftovers: { label: string; text: string; secret?: boolean }[];
  /** For a Cepheus character, the share of her hit points that her wounds have left. */
  health?: number;
  /** The level that is typed in the preview. It becomes hers only with a roll. */
  rollLevel?: number;
  rolled?: HitDiceRoll;
}

/** Why a line or a record was not imported. */
export interface Problem {
  reason: string;
  details: Details;
}

/** A title or a line of totals, which is no fault and says nothing about any actor. */
export interface Skipped {
  skipped: string;
}

/** What a piece of the input has become. */
export type Piece = ActorRecord | Problem | Skipped;

export interface Reading {
  records: ActorRecord[];
  problems: Problem[];
  skipped: string[];
}

/** Enough of a line to find it by. */
export const excerpt = (text: string): string => (text.length > 120 ? `${text.slice(0, 120)}…` : text);

export function mustBeSmall(size: number, limit = MAX_BYTES): void {
  if (size > limit) throw new Refusal("tooBig", { limit: limit / 1e6 });
}

export function mustBeFew(count: number): void {
  if (count > MAX_ACTORS) throw new Refusal("tooManyActors", { limit: MAX_ACTORS });
}

export const newRecord = (format: ActorRecord["format"], type: ActorRecord["type"], name: string): ActorRecord => ({
  format,
  type,
  name: name.slice(0, MAX_NAME),
  system: {},
  items: [],
  guesses: [],
  leftovers: name.length > MAX_NAME ? [{ label: "", text: name }] : [],
});

export function keep(record: ActorRecord, label: string, text: string, secret = false): void {
  if (text.trim() !== "") record.leftovers.push({ label, text, ...(secret && { secret }) });
}
