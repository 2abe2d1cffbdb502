import { moraleDmFromScore } from "../../rules/bands.js";
import { clamp } from "../../rules/modifiers.js";
import { NPC_HIT_DIE, npcNumbers } from "../../rules/people.js";
import { DEFAULT_SAVE_TARGET } from "../../rules/saves.js";
import { guess } from "./guesses.js";
import type { ActorRecord } from "./record.js";

export const MOST_EFFORT = 20;

/** The numbers of a printed stat line. Null is one that is not given. */
export interface PrintedNpc {
  /** "3", "3d8", "3d8+2" or "12 hp". */
  hitDice: string;
  hp: { value: number; max: number } | null;
  ac: number | null;
  attack: number | null;
  attacks: number | null;
  damageBonus: number | null;
  move: number | null;
  morale: number | null;
  skill: number | null;
  /** The number to reach on a d20. */
  save: number | null;
}

export function setNpcNumbers(record: ActorRecord, printed: PrintedNpc): void {
  const [given, count = "1", flat] = /(\d{1,6})\s*(hp)?/i.exec(printed.hitDice) ?? [];
  const hitDice = clamp(flat ? Math.round((Number(count) * 2) / (NPC_HIT_DIE + 1)) : Number(count), 1, 100);
  const usual = npcNumbers(hitDice);
  const stated = flat && Number(count) > 0 ? { value: Number(count), max: Number(count) } : null;
  const hp = printed.hp ?? stated;
  const whole = (value: number | null, fallback: number) => Math.round(value ?? fallback) + 0;
  Object.assign(record.system, {
    hitDice,
    baseAc: whole(printed.ac, 10),
    attackBonus: whole(printed.attack, usual.attackBonus),
    attacks: clamp(whole(printed.attacks, 1), 1, 10),
    damageBonus: whole(printed.damageBonus, 0),
    move: Math.max(0, whole(printed.move, 10)),
    moraleDm: printed.morale === null ? 0 : moraleDmFromScore(Math.round(printed.morale)),
    skillDm: whole(printed.skill, usual.skillDm),
    saveBonus: printed.save ? DEFAULT_SAVE_TARGET - Math.round(printed.save) : null,
    ...(hp && { hp }),
  });
  if (!given || flat) guess(record, "hitDice", hitDice);
  if (!hp) guess(record, "hp", usual.hp);
  if (printed.ac === null) guess(record, "baseAc", 10);
  if (printed.attack === null) guess(record, "attackBonus", usual.attackBonus);
  if (printed.skill === null) guess(record, "skillDm", usual.skillDm);
}
