/** A character as Cepheus books and generators write one. */

import { CHARACTERISTICS, type Scores } from "../../rules/characteristics.js";
import { xpForLevel } from "../../rules/classes.js";
import { isOneOf } from "../../rules/keys.js";
import { setTraveller } from "../shared/cepheus.js";
import { changeGuess, classNamed, followCharacter, guess } from "../shared/guesses.js";
import { HIGHEST_LEVEL } from "../shared/hit-dice.js";
import { type Pair, readPairs } from "../shared/labels.js";
import { addPrintedAbilities } from "../shared/printed-abilities.js";
import { creditsIn, statesMoney } from "../shared/printed-money.js";
import { type ActorRecord, keep, newRecord } from "../shared/record.js";
import { sentencesOf, skillsIn } from "../shared/skill-text.js";
import { setSkills, type SourceSkill } from "../shared/skills.js";
import { addBelongings, GEAR_LABEL, isStory, looksLikeGear } from "./belongings.js";
import type { Block } from "./blocks.js";
import type { Line } from "./lines.js";
import { isDescription, type Upp, UPP_DIGITS, uppIn, uppInField } from "./upp.js";

const SWN_SCORES = /^(con|wis|cha)/i;

/** Stands for an empty line. */
const GAP = "\n";

interface Stated {
  names: string[];
  scores: Partial<Scores>;
  upp: Upp | null;
  isSwn: boolean;
  /** Everything else, a line or a sentence at a time. */
  rest: string[];
}

/** Takes the name, the UPP and the scores out of the lines, wherever they stand. */
function statedIn(heading: string, lines: readonly Line[]): Stated {
  const stated: Stated = { names: [heading], scores: {}, upp: null, isSwn: false, rest: [] };
  for (const [index, { kind, text, lead, pairs, number }] of lines.entries()) {
    if (number > (lines[index - 1]?.lastNumber ?? number) + 1) stated.rest.push(GAP);
    if (kind === "plain") stated.rest.push(...sentencesOf(text));
    stated.names.push(lead);
    for (const { key, label, value } of pairs) {
      const upp = key === "upp" && !stated.upp ? (label ? uppInField : uppIn)(value) : null;
      const [, score, more = ""] = /^(\d{1,2})(?: ?\([-+]?\d\)| ?\/ ?[-+]?\d)?(?:[,;]? (.*))?$/.exec(value) ?? [];
      if (upp) {
        const [remark = "", ...sentences] = sentencesOf(upp.rest);
        stated.upp = { ...upp, rest: remark };
        stated.rest.push(...sentences);
        const name = upp.name.replace(/^name ?: ?/i, "");
        (isDescription(name) ? stated.rest : stated.names).push(name);
      } else if (key === "name" || (key === "upp" && /permalink$/i.test(value)))
        stated.names.push(value.replace(/ ?permalink$/i, ""));
      else if (isOneOf(CHARACTERISTICS, key) && score && !(key in stated.scores)) {
        stated.scores[key] = Number(score);
        stated.isSwn ||= SWN_SCORES.test(label);
        stated.rest.push(more);
      } else stated.rest.push(label ? `${label}: ${value}` : value);
    }
  }
  return { ...stated, names: stated.names.filter(Boolean), rest: stated.rest.filter(Boolean) };
}

/** A line that has a UPP is held whole, though fields may follow the age. */
const fieldsOf = (lines: readonly Line[]): Pair[] =>
  lines.flatMap(({ pairs }) => pairs).flatMap((pair) => (pair.key === "upp" ? readPairs(pair.value).pairs : pair));

/** Sorts lines into skills, gear and notes. Under a heading of any other kind, only a label is believed. */
function addLists(record: ActorRecord, lines: readonly string[]): void {
  const skills: SourceSkill[] = [];
  let heading = "";
  for (const [index, line] of lines.entries()) {
    // An empty line ends a heading's list, unless it stands right under the heading.
    if (line === GAP && !lines[index - 1]?.replace(/:? ?$/, "").endsWith(heading)) heading = "";
    if (line === GAP) continue;
    const [, label = "", list = line] =
      /^([^:]{1,40}): ?(.*)$/.exec(line) ?? /^(skills|career|equipment)()$/i.exec(line) ?? [];
    if (list === "") heading = label;
    const topic = label || heading;
    const listed = /^(skills)?$/i.test(topic) && !statesMoney(line) ? skillsIn(list) : [];
    const isUnlabelledGear =
      /^(skills)?$/i.test(topic) && !statesMoney(line) && (skills.length > 0 || /[x×]\d/i.test(line));
    if (listed.length > 0) skills.push(...listed);
    else if (GEAR_LABEL.test(topic) && (label || !isStory(line))) addBelongings(record, list, topic);
    else if (isUnlabelledGear && looksLikeGear(line)) addBelongings(record, line);
    else if (!/^skills:? ?$/i.test(line)) keep(record, "", line.trim());
  }
  setSkills(record, skills);
}

/** A character who is written in this game's own terms may state a class, a level and hit points. */
function setOurNumbers(record: ActorRecord, text: string): void {
  guess(record, "scale", "3d6");
  const level = Number(/\blevel:? (\d{1,2})\b/i.exec(text)?.[1] ?? 0);
  if (level > 1)
    Object.assign(record.system, {
      level: Math.min(level, HIGHEST_LEVEL),
      xp: xpForLevel(Math.min(level, HIGHEST_LEVEL)),
    });
  const stated = {
    class: classNamed(/\bclass: ([^,]+)/i.exec(text)?.[1] ?? ""),
    hp: Number(/\b(?:hp|hit points): (?:\d+ ?\/ ?)?(\d{1,4})\b/i.exec(text)?.[1] ?? 0),
  };
  for (const made of record.guesses) {
    const value = (made.key === "class" || made.key === "hp") && stated[made.key];
    if (value) changeGuess(record, made, value);
  }
}

export function readCharacter({ format, heading, lines: given }: Block): ActorRecord {
  const {
    names: [title = "", ...otherNames],
    scores,
    upp,
    isSwn,
    rest: lines,
  } = statedIn(heading, given);
  const [, name = "", aside = ""] = /^(.*?) ?(?:\((.*)\))?$/.exec(title) ?? [];
  const record = newRecord(format === "table" ? format : "upp", "character", name);
  const printed =
    upp?.scores ??
    lines
      .map((line) => [...line.matchAll(/(\d+) ?\([-+]?\d\)/g)].map(([, score]) => Number(score)))
      .find(({ length }) => length >= 6);
  const all = CHARACTERISTICS.map((key, index) => scores[key] ?? printed?.[index]);
  setTraveller(record, all);
  if (isSwn) setOurNumbers(record, lines.join(", "));
  followCharacter(record, "scale");
  const differs = upp?.scores.some((score, index) => score !== all[index]);
  const remarks = [
    aside,
    ...otherNames,
    upp?.rest,
    differs && `UPP ${upp?.scores.map((score) => UPP_DIGITS[score]).join("")}`,
    upp?.psi && `PSI ${UPP_DIGITS.indexOf(upp.psi.toUpperCase())}`,
  ];
  keep(record, "", remarks.filter(Boolean).join(", "));

  addLists(record, lines);
  const credits = creditsIn([upp?.rest ?? "", ...lines]);
  if (credits) record.system.credits = credits;
  addPrintedAbilities(record, fieldsOf(given));
  return record;
}
