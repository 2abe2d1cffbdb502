import type { Scale, Scores } from "../characteristics.js";
import type { CharacterClass } from "../classes.js";
import { hashOf } from "../hash.js";

/** A character as the builder and the level-up see one. Entries of the catalogue are named by key. */
export interface Hero {
  scale: Scale;
  scores: Scores;
  characterClass: CharacterClass | null;
  level: number;
  /** Without what foci add. */
  hp: number;
  background: string;
  /** An untrained skill is absent. */
  skills: Record<string, number>;
  /** The skills that users and the world have added, trained or not. */
  ownSkills: string[];
  /** Those that the world hides. They are offered only to someone who has them. */
  hiddenSkills: string[];
  foci: { key: string; level: number; skill: string }[];
  /** The hashes of the keys of foci that have gone, and whose skills have stayed. */
  deletedFoci: string[];
  techniques: string[];
  skillPoints: number;
  boosts: number;
  kit: string;
  credits: number;
}

/** What there is to choose from. */
export interface Catalogue {
  backgrounds: { key: string; freeSkill: string; quickSkills: string[]; learning: string[] }[];
  foci: {
    key: string;
    combat: boolean;
    openTo: "anyone" | "psychics" | "others";
    bonusSkill: string;
    wildTalent: boolean;
    repeatable: boolean;
  }[];
  techniques: { key: string; discipline: string; level: number; needsCore: boolean }[];
  /** The slots that each fills, and what its armour adds to STR for load. */
  kits: { key: string; readied: number; stowed: number; loadBonus: number }[];
}

export const blankHero = (scale: Scale): Hero => ({
  scale,
  scores: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
  characterClass: null,
  level: 1,
  hp: 0,
  background: "",
  skills: {},
  ownSkills: [],
  hiddenSkills: [],
  foci: [],
  deletedFoci: [],
  techniques: [],
  skillPoints: 0,
  boosts: 0,
  kit: "",
  credits: 0,
});

/** Stands for a focus and the skill that was chosen with it, in a form that can be a stored key. */
export const lessonKey = ({ key, skill }: { key: string; skill: string }): string => hashOf(`${key} ${skill}`);
