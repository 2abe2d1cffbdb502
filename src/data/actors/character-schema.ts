import { CHARACTERISTICS, MAX_SCORE, SCALES } from "../../rules/characteristics.js";
import { CLASSES } from "../../rules/classes.js";
import { byKey } from "../../rules/keys.js";
import { ALL_SKILLS, HIGHEST_SKILL_LEVEL } from "../../rules/skills.js";
import {
  choice,
  count,
  flag,
  group,
  integer,
  list,
  map,
  optionalChoice,
  optionalInteger,
  removable,
  text,
} from "../fields.js";
import { actorSchema } from "./base.js";
import { effortSchema } from "./effort.js";

export const untrainedSkill = () => ({ level: null, label: "", characteristic: "" as const, removed: false });
export const untrainedSkills = () => byKey(ALL_SKILLS, untrainedSkill);

/** A label is the character's own name for a skill, which comes before the world's. */
const skillField = () =>
  group({
    level: optionalInteger({ min: 0, max: HIGHEST_SKILL_LEVEL }),
    label: text(),
    characteristic: optionalChoice(CHARACTERISTICS),
    ...removable(),
  });

/** What one level gave, so that it can be taken back. */
const levelRecord = () =>
  group({
    level: count(),
    hp: count(),
    skillPoints: integer(),
    skills: list(text()),
    boosts: list(choice(CHARACTERISTICS, "str")),
    raisedFoci: list(text()),
    addedItems: list(text()),
  });

export const characterSchema = () => ({
  ...actorSchema(6),
  scale: choice(SCALES, "2d6"),
  level: integer(1, { min: 1, max: 99 }),
  class: choice(CLASSES, "expert"),
  xp: count(),
  goal: text(),
  ...byKey(["age", "species", "homeworld", "languages"], () => text()),
  characteristics: group(byKey(CHARACTERISTICS, () => group({ score: integer(7, { min: 0, max: MAX_SCORE }) }))),
  skills: map(skillField(), untrainedSkills),
  skillPoints: count(),
  boosts: count(),
  levels: list(levelRecord()),
  /** By the hash of its entry, each focus that has given its skill and then been deleted. */
  deletedFoci: map(flag()),
  strain: group({ value: count() }),
  dying: group({ rounds: count(), lastRound: text() }),
  /** Nights of care since the character became Frail. */
  careNights: count(),
  abilitySpent: flag(),

  effort: group(effortSchema()),

  ammo: group({
    fights: count(),
    /** The id of the combat that was last counted as a fight. */
    lastCombat: text(),
    /** The id of the latest check or resupply. Only that one can be undone. */
    lastCard: text(),
  }),
});
