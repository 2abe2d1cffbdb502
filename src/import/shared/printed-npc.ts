/** An NPC from the labelled values of a stat block or a table's row. */

import { moraleDmFromScore } from "../../rules/bands.js";
import { MAX_TEXT, plainText } from "../../rules/formula.js";
import { DEFAULT_SAVE_TARGET } from "../../rules/saves.js";
import { addAttacks, type Cells, PLAIN_NUMBER } from "./attacks.js";
import { applyGuess } from "./guesses.js";
import { type Column, isBlank, isColumn, isUnknown, type Pair } from "./labels.js";
import { setNpcNumbers } from "./npc.js";
import { addPrintedAbilities } from "./printed-abilities.js";
import { type ActorRecord, excerpt, keep, newRecord, type Problem } from "./record.js";
import { skillsIn } from "./skill-text.js";
import type { SourceSkill } from "./skills.js";
import { numberIn } from "./values.js";

const FEET_TO_METRES = 1 / 3;

/** What a cell looks like when all of it is used. Any other is kept in the notes as well. */
const WHOLLY_USED: Partial<Record<Column, RegExp>> = {
  hd: /^(\d{1,2}([.,]0+)?(d8?)?|100|\d{1,3} ?hp)(\W+\d{1,4} ?hp\)?)?$/i,
  hp: /^\d{1,6}( ?\/ ?\d{1,6})?( ?hp)?$|^\d{1,2}d8$/i,
  ac: PLAIN_NUMBER,
  damageBonus: PLAIN_NUMBER,
  shock: /^\d{1,3}( ?\/ ?(ac)? ?(\d{1,2}|-))?$/i,
  shockAc: PLAIN_NUMBER,
  move: /^\d{1,4} ?(m|['’]|f(ee)?t)?$/i,
  morale: PLAIN_NUMBER,
  instinct: /^$/,
  skill: PLAIN_NUMBER,
  save: /^(\d{1,2} ?\+?|[-+]\d)$/,
};

/** Words in one of these are a mistake, where in the others they may be a remark. */
const NUMERIC: Column[] = ["hd", "hp", "ac", "damageBonus", "morale", "save"];

/** "22", "8/12", or the "(22 hp)" beside the hit dice. Dice are no number, and are read as hit dice. */
function hitPointsIn({ hp = "", hd = "" }: Cells): { value: number; max: number } | null {
  const stated = hp || (/\d\D+?(\d+) ?hp/i.exec(hd)?.[1] ?? "");
  const [value = 0, max = value] = stated.split("/", 2).map((part) => Math.round(numberIn(part) ?? 0));
  return max > 0 && !/\dd/i.test(stated) ? { value: Math.max(0, Math.min(value, max)), max } : null;
}

/** An NPC has one DM for all that it is good at, which is taken to be its best level. */
function setGoodAt(record: ActorRecord, skills: readonly SourceSkill[]): void {
  const made = record.guesses.find(({ key }) => key === "skillDm");
  if (!made || skills.length === 0) return;
  record.system.goodAt = skills.map(({ name }) => name);
  applyGuess(record, Object.assign(made, { value: Math.max(...skills.map(({ level }) => level)), changed: true }));
}

/** One NPC from its pairs, or the value that stands in the way. Each pair is used whole, or is kept in the notes. */
export function npcFrom(format: "statLine" | "table", pairs: readonly Pair[], line: number): ActorRecord | Problem {
  const cells: Cells = {};
  const unused: Pair[] = [];
  for (const pair of pairs) {
    const { key, label, value } = pair;
    if (isColumn(key) && value.length > MAX_TEXT)
      return { reason: "longCell", details: { line, column: label, limit: MAX_TEXT } };
    const text = isColumn(key) ? plainText(value) : value;
    if (key === "name" ? text === "" : isColumn(key) && isBlank(text)) continue;
    const used = isColumn(key) && !(key in cells) && (key === "name" || !isUnknown(text));
    if (used && NUMERIC.includes(key) && numberIn(text) === null)
      return { reason: "badCell", details: { line, column: key, value: excerpt(text) } };
    if (used) cells[key] = text;
    if (!used || WHOLLY_USED[key]?.test(text) === false) unused.push(pair);
  }
  if (!cells.hd && !cells.hp && !cells.ac) return { reason: "noNumbers", details: { line } };

  const skills = /^[-+]? ?\d/.test(cells.skill ?? "") ? [] : skillsIn(cells.skill ?? "");
  const record = newRecord(format, "npc", (cells.name ?? "").replace(/[:,]$/, ""));
  const number = (column: Column) => numberIn(cells[column] ?? "");
  const hp = hitPointsIn(cells);
  const metres = number("move");
  const fought = addAttacks(record, cells);
  setNpcNumbers(record, {
    ...fought,
    hitDice: cells.hd ?? (hp ? `${hp.max} hp` : (cells.hp ?? "")),
    hp,
    // In "5 [14]", the number in brackets is the one that counts upwards.
    ac: numberIn(/^-?\d ?\[(\d+)\]/.exec(cells.ac ?? "")?.[1] ?? "") ?? number("ac"),
    damageBonus: (number("damageBonus") ?? 0) + (fought.damageBonus ?? 0),
    move: metres !== null && /['’]|f(ee)?t/i.test(cells.move ?? "") ? metres * FEET_TO_METRES : metres,
    // A signed number is already a DM or a bonus, and so is a Morale of 0.
    morale: /^[-+]\d|^0$/.test(cells.morale ?? "") ? (number("morale") ?? 0) - moraleDmFromScore(0) : number("morale"),
    skill: /^[-+]? ?\d/.test(cells.skill ?? "") ? number("skill") : null,
    save: /^[-+]\d+$/.test(cells.save ?? "") ? DEFAULT_SAVE_TARGET - (number("save") ?? 0) : number("save"),
  });
  setGoodAt(record, skills);
  addPrintedAbilities(record, unused);
  for (const { label, value } of unused) keep(record, label, value.trim());
  return record;
}
