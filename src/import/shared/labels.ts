/** The labels of printed stats, short and in full. A table's headings and a line's labels are the same words. */

import { isOneOf } from "../../rules/keys.js";
import { classify } from "./values.js";
import { namesWeapon } from "./weapons.js";

/** Of two that start alike, the longer comes first. */
const STATS = {
  name: "(?:npc ?)?names?|npcs?|characters?|creatures?|foes?",
  hd: "hd|hit ?dice",
  hp: "hp|hit ?points",
  shockAc: "shock ?ac",
  ac: "ac|armou?r ?class",
  attacks: "(?:dmg ?)?(?:num(?:ber)?|no)? ?(?:of )?attacks|(?:# ?|no )(?:atks?|att?)",
  attack: "b?ab|(?:atk|attack) ?(?:bonus)?|hit ?bonus|to ?hit",
  damageBonus: "(?:dmg|damage) ?bonus",
  weapon: "dmg ?name|weapons?",
  damage: "(?:dmg|damage)(?: ?dice)?",
  shock: "shock(?: ?dmg)?",
  move: "mv|move(?:ment)?|speed",
  morale: "ml|morale(?: ?score)?",
  instinct: "inst(?:inct)?",
  skill: "skl|skill ?bonus|skills?",
  save: "sv|saves?|saving ?throws?",
};
export type Column = keyof typeof STATS;

const SCORES = {
  str: "str(?:ength)?",
  dex: "dex(?:terity)?",
  con: "end(?:urance)?|con(?:stitution)?",
  int: "int(?:elligence|ellect)?",
  wis: "edu(?:cation)?|wis(?:dom)?",
  cha: "soc(?:ial(?: standing| status)?)?|cha(?:risma)?",
};

const LABELS = { ...STATS, ...SCORES, upp: "upp", age: "age", tonnage: "tonnage" };
export type Label = keyof typeof LABELS;

const WHOLE = Object.entries(LABELS).map(([key, words]) => [key as Label, new RegExp(`^(?:${words})$`, "i")] as const);
export const labelOf = (words: string): Label | undefined =>
  classify(
    words
      .replace(/#(?= ?at)/i, "no ")
      .replace(/[^a-z]+/gi, " ")
      .trim(),
    WHOLE,
  );

export const isColumn = (label: string | undefined): label is Column => label !== undefined && label in STATS;

export function columnOf(heading: string): Column | undefined {
  const label = labelOf(heading.slice(0, 100));
  return isColumn(label) ? label : undefined;
}

export const ABILITY_WORDS =
  "(?:special |psychic |psionic |racial |species )?(?:abilit(?:y|ies)|powers|traits?|features?)|special(?:s| attacks?| defen[cs]es?| qualities| rules?)?|psionics|spells|talents";
const ABILITY_LABEL = new RegExp(String.raw`^(?:${ABILITY_WORDS.replaceAll(" ", "[ _]")})(?:[ _]?\d{1,2})?:?$`, "i");

export const isAbilityLabel = (label: string): boolean => ABILITY_LABEL.test(label);

export const isBlank = (cell = ""): boolean => /^(|-+|n\/?a|none)$/i.test(cell.trim());

/** Such as "#REF!", which a spreadsheet leaves where a formula has broken. */
export const isUnknown = (cell = ""): boolean => /^(\?+|#[a-z/\d]+[!?]?)$/i.test(cell.trim());

/** A label and what follows it. The key is missing where the label is no stat, such as "Special" or "Gear". */
export interface Pair {
  key?: Label | undefined;
  label: string;
  value: string;
}

/** These may be followed by words, and the rest only by a number, unless there is a colon. */
const WORDY: Label[] = ["attack", "attacks", "damage", "weapon", "shock"];
const SENTENCE_END = String.raw`(?<=[\d+)])\. (?=\p{L})`;
const MARK = new RegExp(
  String.raw`(?<=^|[,;|.] ?)(?<any>\p{L}[\p{L}' -]{0,30}) ?[:=]|(?<![\p{L}/])(?<known>${Object.values(LABELS).join("|")})(?!\p{L})\.?(?<colon> ?[:=])?|(?<stop>${SENTENCE_END})|[()]`,
  "giu",
);

/** The start of a list of skills, such as " Gun Combat-2". */
const LEVELLED = /^ \p{L}[^,;:\d]{0,40}[- ]\d/u;
const LONGEST_CLAUSE = 100;
const CONSEQUENCE = /^(saves?|damage|dmg|move|speed|morale) \S+ (or|to|if|when|per|against|vs)\b/;
const PHRASE = /^(shock|attacks?|damage|weapons?) (?!by )\p{L}(?!\d)(?!.*[-+]\d)/iu;

/** In "Special: shock touch" and "Poison: bite, save 12+ or die", a stat's word is part of the field's text. */
function isPartOf(field: Omit<Pair, "value">, rest: string): boolean {
  if (field.key) return false;
  const [clause = ""] = rest.trimStart().split(/[,;|]/, 1);
  return CONSEQUENCE.test(clause) || (isAbilityLabel(field.label) && PHRASE.test(clause) && !namesWeapon(clause));
}

const trimmed = (text: string): string => text.replace(/^[\s|]+|[\s,;|.:]+$/g, "");

/**
 * Splits "Troll: HD 4, AC 13, Special: regenerates" into what leads up to its first label, and its pairs. A sentence
 * after the numbers is a pair with no label. Inside one, or in brackets, a label's word is only a word.
 */
export function readPairs(line: string): { lead: string; pairs: Pair[] } {
  const marks: (Omit<Pair, "value"> & { from: number; to: number })[] = [];
  let depth = 0;
  const pattern = new RegExp(MARK);
  for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
    const [from, to, { any, known = "", colon, stop } = {}] = [match.index, pattern.lastIndex, match.groups];
    const before = line.slice(0, from);
    const after = line.slice(to);
    const last = marks.at(-1);
    if (match[0] === "(" || match[0] === ")")
      depth = Math.max(0, depth + (match[0] === ")" ? -1 : Number(last !== undefined)));
    else if (depth > 0) continue;
    else if (stop) marks.push({ label: "", from, to });
    else if (
      any &&
      !labelOf(any) &&
      !isAbilityLabel(any) &&
      labelOf(any.split(" ").at(-1) ?? "") &&
      /^ ?[-+]?\d/.test(after)
    )
      pattern.lastIndex = from + any.lastIndexOf(" ");
    else if (any) marks.push({ key: labelOf(any), label: any.trim(), from, to });
    else if (!colon && last && isPartOf(last, line.slice(from, from + LONGEST_CLAUSE))) continue;
    else {
      const key = labelOf(known);
      const apart = /(^|[,;|.:(]) ?$/.test(before);
      const number =
        new RegExp(String.raw`^ ?(${key && key in SCORES ? "" : "[-+]? ?"}\d|d\d|n/a|-(?!\w))`, "i").test(after) ||
        key === "upp";
      const words = isOneOf(WORDY, key) && (last ? apart || /[\d)+] $/.test(before) : /^ by /i.test(after));
      const isList = key === "skill" && apart && LEVELLED.test(after);
      const named = key !== "name" && (number || words || isList || (after === "" && apart && last !== undefined));
      if ((colon || named) && (apart || !last || last.key)) marks.push({ key, label: known, from, to });
    }
  }
  const pairs = marks.map(({ key, label, to }, index) => ({
    key,
    label,
    value: trimmed(line.slice(to, marks[index + 1]?.from)),
  }));
  const lead = trimmed(line.slice(0, marks[0]?.from));
  // A bracket that opens after the name closes after the last value.
  const closing = lead.endsWith("(") && pairs.at(-1);
  if (closing) closing.value = closing.value.replace(/\)$/, "");
  return { lead: lead.replace(/[\s:,(-]+$/, ""), pairs: pairs.filter(({ label, value }) => label || value) };
}

/** Text without the marks that make it bold or italic in Markdown. */
export const withoutEmphasis = (text: string): string =>
  text.replace(/\*\*|__/g, "").replace(/^(\s*)([*_`])(\p{L}[^*_`]*)\2/u, "$1$3");
