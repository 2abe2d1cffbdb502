/** What the builder suggests to someone who has no plan of their own. */

import type { Option, Question } from "./script.js";
import { type Characteristic, CHARACTERISTICS } from "../characteristics.js";
import { type CharacterClass, type ClassPart, hasPart } from "../classes.js";
import type { Hero } from "./hero.js";

const CLASS_FOR: Record<Characteristic, CharacterClass> = {
  str: "warrior",
  dex: "warrior",
  con: "warrior",
  int: "expert",
  wis: "psychic",
  cha: "expert",
};

/** By the keys of the compendiums' entries, best first. */
const SUITED: Record<ClassPart, Partial<Record<Option["kind"], string[]>>> = {
  warrior: {
    focus: ["gunslinger", "hard-to-kill", "alert"],
    skill: ["shoot", "stab", "exert", "notice"],
    kit: ["soldier", "gunslinger", "scout"],
  },
  expert: {
    focus: ["specialist", "diplomat", "mechanic"],
    skill: ["notice", "talk", "fix", "shoot"],
    kit: ["technician", "scout", "civilian"],
  },
  psychic: {
    focus: ["psychic-training", "alert"],
    skill: ["notice", "shoot", "telepathy", "telekinesis"],
    kit: ["scout", "civilian"],
  },
};

/** The class that suits the best score, and after that whatever suits the class. */
export function suggestion({ options }: Question, { scores, characterClass }: Hero): Option | undefined {
  const best = CHARACTERISTICS.reduce((high, key) => (scores[key] > scores[high] ? key : high));
  const parts = (["psychic", "warrior", "expert"] as const).filter(
    (part) => characterClass && hasPart(characterClass, part),
  );
  const rank = ({ kind, key }: Option): number =>
    (kind === "class" ? [CLASS_FOR[best]] : parts.flatMap((part) => SUITED[part][kind] ?? [])).indexOf(key);
  return options.filter((option) => !option.unwise && rank(option) >= 0).sort((a, b) => rank(a) - rank(b))[0];
}
