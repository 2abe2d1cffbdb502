/** What an attack stores, on its own card or as one of a volley. */

import { targetSchema } from "../../data/card-fields.js";
import {
  choice,
  count,
  flag,
  group,
  integer,
  keySet,
  list,
  modifiers,
  optionalChoice,
  optionalDecimal,
  optionalFlag,
  text,
  type Values,
} from "../../data/fields.js";
import { subjectSchema } from "../../data/subject.js";
import { WEAPON_CLASSES } from "../../rules/damage.js";
import { SHIP_SYSTEMS } from "../../rules/ship-systems.js";
import { CHASE_STANDINGS, COVERS, OBSTACLES } from "../../rules/situation.js";
import { COMBAT_SKILLS } from "../../rules/skills.js";
import { TRAITS } from "../../rules/weapons.js";

/** How one target was aimed at. An attack with no target has one of these too. */
const aimSchema = () => ({
  situation: group({
    distance: optionalDecimal(),
    adjacent: flag(),
    longRange: optionalFlag(),
    thrown: flag(),
    targetProne: flag(),
    attackerProne: flag(),
    cover: choice(COVERS, "none"),
    behindWall: flag(),
    outOfSight: flag(),
    unseen: flag(),
    chase: optionalChoice(CHASE_STANDINGS),
    engaged: flag(),
    particulates: flag(),
    burst: flag(),
    internal: flag(),
    shieldSpent: flag(),
    modifier: integer(),
  }),
  modifiers: modifiers(),
  /** What forbade the attack, if it was rolled anyway. */
  obstacle: optionalChoice(OBSTACLES),
});
export type Aim = Values<typeof aimSchema>;

const rowSchema = () => ({
  ...targetSchema(),
  ...aimSchema(),
  /** A warrior turned this miss into a hit. */
  forced: flag(),
  /** For someone who is only caught in a blast, the uuid of its target. */
  around: text(),
});
export type AttackRow = Values<typeof rowSchema>;

export const attackSchema = () => ({
  subject: group(subjectSchema()),
  /** The craft that the gun is mounted on, if any. */
  mount: text(),
  /** The uuid of whoever holds the weapon, from whom range is measured. */
  origin: text(),
  /** For a mounted gun in a chase, its seat and the turn. */
  seat: text(),
  chaseTurn: text(),
  aimedAt: optionalChoice(SHIP_SYSTEMS),
  weapon: group({
    name: text(),
    img: text(),
    skill: choice(COMBAT_SKILLS, "shoot"),
    traits: keySet(TRAITS),
    range: group({ normal: count(), max: count() }),
    weaponClass: choice(WEAPON_CLASSES, "smallArms"),
    tl: count(),
    ap: count(),
    dice: text(),
    /** In metres. It is 0 for an attack that reaches only its targets. */
    radius: count(),
    status: text(),
  }),
  modifiers: modifiers(),
  damageModifiers: modifiers(),
  shock: group({ amount: count(), ac: count() }),
  grazeFrom: text(),
  steadyAim: flag(),
  nonLethal: flag(),
  naturals: flag(),
  /** The combat round, so that a shield stops only one Shock in it. */
  round: text(),
  aim: group(aimSchema()),
  rows: list(group(rowSchema())),
  /** Why the weapon could not be fired, if it was fired anyway. */
  overruled: text(),
  corrected: flag(),
});
export type AttackValues = Values<typeof attackSchema>;
