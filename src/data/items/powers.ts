/** What abilities, techniques and foci share. */

import { WEAPON_CLASSES } from "../../rules/damage.js";
import { SAVES } from "../../rules/saves.js";
import { DURATIONS, MOST_USES, USE_PERIODS } from "../../rules/time.js";
import { BONUS_KEYS } from "../effects.js";
import { choice, count, flag, group, integer, optionalChoice, text, type Values } from "../fields.js";

const usesSchema = () => ({
  /** Blank is as often as one likes. */
  per: optionalChoice(USE_PERIODS),
  max: integer(1, { min: 1, max: MOST_USES }),
  spent: count(),
});

export const usesField = () => group(usesSchema());
type Uses = Values<typeof usesSchema>;

/** What using it puts on a card. */
export const powerSchema = () => ({
  uses: usesField(),
  action: choice(["main", "turn", "instant", "passive"], "main"),
  affects: choice(["target", "self"], "target"),
  deals: choice(["nothing", "damage", "healing"], "nothing"),
  /** A technique has one formula for each level of its discipline from 0, separated by commas. */
  dice: text(),
  weaponClass: optionalChoice(WEAPON_CLASSES),
  nonLethal: flag(),
  stabilises: flag(),
  strain: integer(),
  status: text(),
  bonus: optionalChoice(BONUS_KEYS),
  bonusValue: integer(1),
  /** How long the status and the bonus last. */
  lasts: choice(DURATIONS, "lasting"),
  rounds: integer(1, { min: 1, max: 600 }),
  save: optionalChoice(SAVES),
  saveEffect: choice(["negates", "halves"], "negates"),
});

export type Power = Values<typeof powerSchema>;

/** The uses that are left, or null where they are not counted. */
export const poolOf = ({ per, max, spent }: Uses): { value: number; max: number } | null =>
  per ? { value: Math.max(0, max - spent), max } : null;
