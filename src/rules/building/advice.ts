import { type Characteristic, CHARACTERISTICS, SCALE_LIMITS } from "../characteristics.js";
import { type CharacterClass, hasPart } from "../classes.js";
import { SKILLS } from "../skills.js";
import { levelOf } from "./gains.js";
import type { Hero } from "./hero.js";
import type { Option, Question } from "./script.js";

// What the builder suggests, for what a player wants to be good at.

interface Role {
  /** The skill that makes the role, and then others that suit it. */
  skills: readonly [string, ...string[]];
  /** Best first. The last gets the lowest score, so it is never STR or CON. */
  scores: readonly Characteristic[];
  characterClass: CharacterClass;
  /** By the keys of the compendiums' entries, best first. */
  backgrounds: readonly string[];
  foci: readonly string[];
  kits: readonly string[];
}

/** Each has some of the warrior, whose hit points keep one low die from making a character who falls to any hit. */
// prettier-ignore
const ROLES = {
  gun: { skills: ["shoot", "notice", "stab", "sneak"], scores: ["dex", "con", "str", "wis", "int", "cha"], characterClass: "warrior", backgrounds: ["soldier"], foci: ["gunslinger", "alert"], kits: ["soldier", "gunslinger"] },
  pilot: { skills: ["pilot", "notice", "fix", "trade"], scores: ["int", "dex", "con", "str", "wis", "cha"], characterClass: "warriorExpert", backgrounds: ["spacer", "pilot"], foci: ["ace-pilot", "gunslinger", "alert"], kits: ["gunslinger", "civilian"] },
  medic: { skills: ["heal", "notice", "talk", "know"], scores: ["int", "dex", "con", "str", "wis", "cha"], characterClass: "warriorExpert", backgrounds: ["physician"], foci: ["healer", "lucky"], kits: ["medic"] },
  talker: { skills: ["talk", "trade", "lead", "connect"], scores: ["cha", "dex", "con", "str", "int", "wis"], characterClass: "warriorExpert", backgrounds: ["merchant"], foci: ["diplomat", "authority"], kits: ["civilian", "gunslinger"] },
  engineer: { skills: ["fix", "program", "pilot", "notice"], scores: ["int", "dex", "con", "str", "wis", "cha"], characterClass: "warriorExpert", backgrounds: ["technician"], foci: ["mechanic", "lucky"], kits: ["technician"] },
  sneak: { skills: ["sneak", "notice", "program", "stab"], scores: ["dex", "wis", "con", "str", "int", "cha"], characterClass: "warriorExpert", backgrounds: ["criminal"], foci: ["assassin", "alert"], kits: ["gunslinger", "scout"] },
  psychic: { skills: ["telepathy", "notice", "talk", "telekinesis"], scores: ["wis", "dex", "con", "str", "int", "cha"], characterClass: "warriorPsychic", backgrounds: ["vagabond", "clergy"], foci: ["psychic-training", "alert"], kits: ["civilian", "scout"] },
} as const satisfies Record<string, Role>;

export type RoleKey = keyof typeof ROLES;
export const ROLE_KEYS = Object.keys(ROLES) as RoleKey[];

const ROLE_FOR: Record<Characteristic, RoleKey> = {
  str: "gun",
  dex: "gun",
  con: "gun",
  int: "engineer",
  wis: "psychic",
  cha: "talker",
};

/** For someone who has named none: what suits their class, or else their best score. */
function likelyRole({ scores, characterClass }: Hero): RoleKey {
  const best = ROLE_FOR[CHARACTERISTICS.reduce((high, key) => (scores[key] > scores[high] ? key : high))];
  if (!characterClass) return best;
  if (hasPart(characterClass, "psychic")) return "psychic";
  return characterClass === "warrior" ? "gun" : best === "psychic" ? "medic" : best;
}

const FOR_ANYONE = { foci: ["hard-to-kill", "gunslinger", "alert", "lucky"], kits: ["gunslinger", "civilian"] };

/** The role's skill and the weapon's come first, and after that a new skill before a second level in another. */
function skillsInOrder(hero: Hero, role: Role): string[] {
  const [own] = role.skills;
  const isNew = (skill: string) => levelOf(hero, skill) < 0;
  return [...[own, "shoot"].filter(isNew), own, ...[...role.skills, ...SKILLS].filter(isNew), "shoot"];
}

function wishes(
  { topic, about = "" }: Question,
  hero: Hero,
  role: Role,
): Partial<Record<Option["kind"], readonly string[]>> {
  const isNew = (key: string) => !hero.foci.some((focus) => focus.key === key);
  // The combat focus goes to toughness, unless the role has that already.
  const foci = topic === "combatFocus" ? [...FOR_ANYONE.foci, ...role.foci] : [...role.foci, ...FOR_ANYONE.foci];
  const rank = role.scores.findIndex((key) => key === about);
  return {
    word: ["array", "quick", "learning"],
    score: [`${SCALE_LIMITS[hero.scale].array[rank]}`],
    characteristic: topic === "swap" ? [...role.scores.slice(0, 1), "con", ...role.scores] : role.scores,
    background: role.backgrounds,
    class: [role.characterClass],
    focus: foci.filter(isNew),
    skill: skillsInOrder(hero, role),
    kit: [...role.kits, ...FOR_ANYONE.kits],
  };
}

/** Undefined where it has no opinion, such as among a GM's own backgrounds. */
export function suggestion(question: Question, hero: Hero, role: RoleKey = likelyRole(hero)): Option | undefined {
  const wanted = wishes(question, hero, ROLES[role]);
  const rank = ({ kind, key }: Option): number => wanted[kind]?.indexOf(key) ?? -1;
  return question.options.filter((option) => !option.unwise && rank(option) >= 0).sort((a, b) => rank(a) - rank(b))[0];
}

/** The suggestion, or else the first choice that comes with no warning. */
export const advisedAnswer = (question: Question, hero: Hero, role?: RoleKey): Option | undefined =>
  suggestion(question, hero, role) ?? question.options.find(({ unwise }) => !unwise) ?? question.options[0];
