import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { WEAPON_CLASSES } from "../../rules/damage.js";
import type { Word } from "../../rules/phrases.js";
import { SAVES } from "../../rules/saves.js";
import { TWINS } from "../../rules/skill-names.js";
import { DIFFICULTIES } from "../../rules/throws.js";
import { namesOfSkill, worldSkills } from "../skills.js";
import { t } from "./i18n.js";

/** English names that work in every language, so that a macro or a journal link survives a translation. */
const ALIASES: Record<string, string[]> = {
  str: ["strength"],
  dex: ["dexterity"],
  con: ["constitution", "end", "endurance"],
  int: ["intelligence"],
  wis: ["wisdom", "edu", "education"],
  cha: ["charisma", "soc", "social standing"],
  routine: ["easy"],
  veryDifficult: ["very difficult"],
  versus: ["vs", "against"],
  inside: ["internal"],
  ap: ["armor piercing"],
  direct: ["ignoring", "ignores", "ignore", "no"].flatMap((verb) => [`${verb} armour`, `${verb} armor`]),
};

const listed = (key: string): string[] =>
  t(key)
    .split(",")
    .map((text) => text.trim());

const words = (kind: Word["kind"], key: string, translated: string[], meaning = key): Word[] =>
  [...translated, key, ...((Object.hasOwn(ALIASES, key) && ALIASES[key]) || [])]
    .filter(Boolean)
    .map((text) => ({ text, kind, key: meaning }));

export const keywords = (...keys: string[]): Word[] =>
  keys.flatMap((key) => words("keyword", key, listed(`Keyword.${key}`)));

/** The words that are taken. Of two that are spelt alike, the earlier counts. `ownSkills` are labels by key. */
export function namedWords(ownSkills: Record<string, string> = {}): Word[] {
  const names = (key: string) =>
    ["short", "long", "otherShort", "otherLong"].map((form) => t(`Characteristic.${key}.${form}`));
  return [
    ...Object.entries(ownSkills).flatMap(([key, label]) => words("skill", key, [label])),
    ...worldSkills().flatMap((key) => words("skill", key, namesOfSkill(key))),
    ...CHARACTERISTICS.flatMap((key) => words("characteristic", key, names(key))),
    ...SAVES.flatMap((key) => words("save", key, [t(`Choice.save.${key}`)])),
    ...Object.entries(DIFFICULTIES).flatMap(([key, target]) =>
      words("difficulty", key, [t(`Difficulty.${key}`)], `${target}`),
    ),
    ...keywords("dm", "save"),
    ...words("filler", "throw", listed("Keyword.fillers")),
  ];
}

/** Everything that a throw or a save can be written with. */
export const throwWords = (ownSkills: Record<string, string> = {}): Word[] => [
  ...namedWords(ownSkills),
  ...TWINS.map(({ name, skill }): Word => ({ text: name, kind: "skill", key: skill, unlisted: true })),
];

export const damageWords = (): Word[] => [
  ...WEAPON_CLASSES.flatMap((key) =>
    words("weaponClass", key, [t(`Choice.weaponClass.${key}`), ...listed(`Keyword.${key}`)]),
  ),
  ...keywords("ap", "inside", "direct", "nonLethal"),
];
