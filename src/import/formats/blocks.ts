import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isColumn, type Label, type Pair } from "../shared/labels.js";
import { npcFrom } from "../shared/printed-npc.js";
import type { ActorRecord, Problem } from "../shared/record.js";
import { withAbilityLists } from "./ability-lists.js";
import { readCharacter } from "./character-block.js";
import { readCraft } from "./craft-block.js";
import type { Line } from "./lines.js";

/** The lines of one actor. What kind of actor that is, is decided before any of it is read, and can be overruled. */

export interface Block {
  format: "statLine" | "table";
  /** A name on a line of its own. */
  heading: string;
  lines: Line[];
}

export const ACTOR_TYPES = ["character", "npc", "vehicle", "starship"] as const;

export const keysOf = (lines: readonly Line[]): Label[] =>
  lines.flatMap(({ lead, pairs }) => [...(lead ? ["name" as const] : []), ...pairs.flatMap(({ key }) => key ?? [])]);

const SHIP_SIGN =
  /\b(hull class|ship class) ?[:=]? ?\p{L}|\b([jm][- ]drive|(jump|spike) drive|maneuver|hardpoints) ?[:=]? ?\d/iu;
const CREW_SIGN = /\bcrew ?[:=] ?\d|(^|[,;|\d] ?)crew \d/i;

/** What some lines give good reason to take them for, or null. */
export function typeOf(lines: readonly Line[]): ActorRecord["type"] | null {
  const keys = keysOf(lines);
  const count = (...wanted: readonly Label[]) => keys.filter((key) => wanted.includes(key)).length;
  const says = (sign: RegExp) => lines.some(({ text }) => sign.test(text));
  if (count("tonnage")) return "starship";
  if (!count("hd") && (count("upp") || (count(...CHARACTERISTICS) >= 3 && !count("damage")))) return "character";
  if (!count("hd", "hp", "ac") || keys.filter((key) => isColumn(key) && key !== "name").length < 2) return null;
  if (count("hd", "morale", "save")) return "npc";
  return says(SHIP_SIGN) ? "starship" : says(CREW_SIGN) ? "vehicle" : "npc";
}

function readNpc({ format, heading, lines }: Block): ActorRecord | Problem {
  const pairs = lines.flatMap(({ lead, pairs: own, kind, text }): Pair[] =>
    kind === "plain" ? [{ label: "", value: text }] : [{ key: "name", label: "", value: lead }, ...own],
  );
  return npcFrom(format, [{ key: "name", label: "", value: heading }, ...pairs], lines[0]?.number ?? 0);
}

/** The record keeps its block, so that it can be read again as another type. */
export function readBlock(block: Block, type: ActorRecord["type"]): ActorRecord | Problem {
  const listed = { ...block, lines: block.format === "table" ? block.lines : withAbilityLists(block.lines) };
  const read =
    type === "npc"
      ? readNpc(listed)
      : type === "character"
        ? readCharacter(listed)
        : readCraft(block, type, listed.lines);
  if ("format" in read) blocks.set(read, block);
  return read;
}

const blocks = new WeakMap<ActorRecord, Block>();

/** An export states its type, and so has no block. */
export const blockOf = (record: ActorRecord): Block | undefined => blocks.get(record);
