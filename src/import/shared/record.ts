import type { WeaponClass } from "../../rules/damage.js";
import { type Details, Refusal } from "../../rules/refusal.js";

export const MAX_BYTES = 20_000_000;
export const MAX_ACTORS = 2000;
export const MAX_ITEMS = 1000;

export type Data = Record<string, unknown>;

export interface ItemRecord {
  /** Blank is replaced by the text that `nameKey` stands for. */
  name: string;
  nameKey?: "attack" | "cargoSpace";
  type: "weapon" | "armor" | "gear" | "fitting" | "focus" | "technique";
  system: Data;
  /** Untrusted markup. */
  description?: string;
}

/** Something that the source does not say, which the GM can change in the preview. */
export interface Guess {
  key:
    | "hp"
    | "baseAc"
    | "dr"
    | "class"
    | "protection"
    | "hullClass"
    | "weaponClass"
    | "ac"
    | "damage"
    | "discipline"
    | "skill"
    | "frame";
  value: string | number;
  /** The index of the item that it is about. */
  item?: number;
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
  leftovers: { label: string; text: string }[];
}

/** Why a line or a record was not imported. */
export interface Problem {
  reason: string;
  details: Details;
}

export interface Reading {
  records: ActorRecord[];
  problems: Problem[];
}

export function mustBeFew(count: number): void {
  if (count > MAX_ACTORS) throw new Refusal("tooManyActors", { limit: MAX_ACTORS });
}

export const newRecord = (format: ActorRecord["format"], type: ActorRecord["type"], name: string): ActorRecord => ({
  format,
  type,
  name: name.slice(0, 200),
  system: {},
  items: [],
  guesses: [],
  leftovers: [],
});

/** Keeps a field under its path in words: "spikeDrive.max" as "spike drive". */
export function keepField(record: ActorRecord, path: string, text: string): void {
  const words =
    path
      .replace(/\.(value|max|contents|rating)$/, "")
      .split(".")
      .at(-1) ?? "";
  keep(
    record,
    words.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    text,
  );
}

export function keep(record: ActorRecord, label: string, text: string): void {
  if (text.trim() !== "") record.leftovers.push({ label, text });
}

const CLASS_TRAITS = ["heavy", "demolition", "shipGun"];

function setWeaponClass(system: Data, weaponClass: WeaponClass): void {
  const traits: string[] = Array.isArray(system.traits) ? system.traits : [];
  const tl = Number(system.tl ?? 3);
  const heavy = traits.includes("demolition") ? "demolition" : "heavy";
  const marks = { smallArms: [], heavyTl3: ["heavy"], heavyTl4: [heavy], shipGun: ["shipGun"] };
  system.traits = [...traits.filter((trait) => !CLASS_TRAITS.includes(trait)), ...marks[weaponClass]];
  if (weaponClass === "heavyTl3") system.tl = Math.min(tl, 3);
  if (weaponClass === "heavyTl4" && heavy === "heavy") system.tl = Math.max(tl, 4);
}

/** Writes a guess into its record. Changing a guess is setting its value and applying it again. */
export function applyGuess(record: ActorRecord, { key, value, item }: Guess): void {
  const system = item === undefined ? record.system : (record.items[item]?.system ?? {});
  if (key === "weaponClass") return setWeaponClass(system, value as WeaponClass);
  // A discipline cannot be used untrained.
  if (key === "discipline") record.system.skills = { [value]: { level: 0 }, ...(record.system.skills as Data) };
  if (key !== "hp") return void (system[key] = value);
  const { max = 0, value: left = 0 }: { max?: number; value?: number } = system.hp ?? {};
  system.hp = { max: value, value: Math.max(0, Number(value) - (max - left)) };
}

export function guess(record: ActorRecord, key: Guess["key"], value: Guess["value"], item?: ItemRecord): void {
  const made = { key, value, ...(item && { item: record.items.lastIndexOf(item) }) };
  record.guesses.push(made);
  applyGuess(record, made);
}
