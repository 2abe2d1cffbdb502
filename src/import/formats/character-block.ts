/** A character as Cepheus books and generators write one. */

import { CHARACTERISTICS, type Scores } from "../../rules/characteristics.js";
import { findDice, plainText } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { setTraveller } from "../shared/cepheus.js";
import { partsOf, roleByName } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { type Pair, readPairs } from "../shared/labels.js";
import { addPrintedAbilities } from "../shared/printed-abilities.js";
import { creditsIn, statesMoney } from "../shared/printed-money.js";
import { type ActorRecord, type ItemRecord, keep, newRecord } from "../shared/record.js";
import { setSkills, type SourceSkill } from "../shared/skills.js";
import { addWeapon, soundsLikeWeapon } from "../shared/weapons.js";

const DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const UPP_LINE =
  /^(?:\d+\. )?(?:(.{1,200}?)[ ,;:|]+)??(?:upp:? ?)?([\dA-HJ-NP-Z]{6})(?: ?- ?([\dA-HJ-NP-Z]))?(?:[ ,;|]+(age:? ?\d+.*|\(.*\)))?$/i;

function uppIn(line: string): { name: string; scores: number[]; psi: string; rest: string } | null {
  const [, name = "", upp = "", psi = "", rest = ""] = UPP_LINE.exec(line) ?? [];
  // Unless an age follows, six letters are a word and a round number is money.
  const money = /^cr|00/i.test(upp) || /\b(cr|credits|cash|cost|debt|owes|tonnage)$/i.test(name);
  const likely =
    /\bupp\b/i.test(line) ||
    /^age/i.test(rest) ||
    (!money && /\d.*\d|^(?=.*\d)[\dA-F]{6}$/i.test(upp)) ||
    /^[A-F]{6}$/.test(line);
  return upp && likely
    ? {
        name,
        psi,
        rest,
        scores: upp
          .toUpperCase()
          .split("")
          .map((digit) => DIGITS.indexOf(digit)),
      }
    : null;
}

export const startsCharacter = (line: string): boolean => uppIn(line) !== null || /permalink$/i.test(line);

export const hasBrokenUpp = (line: string): boolean =>
  /^upp\W*\S+$|(^| )(?=[a-z]*\d)[\da-z]{4,8}(-\w)?,? age:? ?\d/i.test(line);

const sentencesOf = (line: string): string[] => line.split(/(?<=[\d)])\. /);

const SKILL = /^(?!(?:rank|age|terms?|level)\b)(\p{L}.*?)(?: ?- ?| )(\d)\.*(?: (\(.*\)|(?!terms?$)\p{L}+))?$/iu;

/** A line on which most entries have a level. One without is at level 0. */
export function skillsIn(line: string): SourceSkill[] {
  const parsed = partsOf(line).map((part) => ({ part, match: SKILL.exec(part) }));
  const levelled = parsed.filter(({ match }) => match).length;
  if (/^(?!skills).*:/i.test(line) || levelled * 2 < parsed.length) return [];
  return parsed.map(({ part, match }) => ({
    name: match ? `${match[1]} ${match[3] ?? ""}`.trim() : part,
    level: Number(match?.[2] ?? 0),
  }));
}

/** Whether a list of skills ends in half of one, such as "Recon-1, Gun", which the next line finishes. */
export function breaksOffSkills(line: string, next: string): boolean {
  const [last, ...earlier] = partsOf(sentencesOf(line).at(-1) ?? "").reverse();
  const isSkill = (part = "") => SKILL.test(part);
  return (
    !line.endsWith(".") &&
    earlier.length > 0 &&
    earlier.every(isSkill) &&
    !isSkill(last) &&
    isSkill(`${last} ${partsOf(next)[0]}`)
  );
}

function addBelongings(record: ActorRecord, line: string): void {
  for (const part of partsOf(line)) {
    const [, name = part, count = "1"] = /^(.+?) ?\(?[x×] ?(\d{1,4})\)?$/i.exec(part) ?? [];
    const item: ItemRecord = {
      name,
      type: /\barmou?r\b|flak|battle dress/i.test(name) ? "armor" : "gear",
      system: { quantity: Number(count), encumbrance: 0 },
    };
    const {
      formulas: [damage = ""],
      rest,
    } = findDice(name);
    if (statesMoney(part)) keep(record, "", part);
    else if (soundsLikeWeapon(name))
      addWeapon(record, {
        name: damage ? plainText(rest.replace(/\( *\)/, "")) : name,
        damage,
        system: { quantity: Number(count) },
      });
    else record.items.push(item.type === "gear" ? { ...item, system: { ...item.system, ...roleByName(name) } } : item);
    if (record.items.at(-1) === item) guess(record, "ac", 13, item);
  }
}

interface CharacterLine {
  kind: string;
  text: string;
  lead: string;
  pairs: Pair[];
}

const SWN_SCORES = /^(con|wis|cha)/i;

interface Stated {
  names: string[];
  scores: Partial<Scores>;
  upp: ReturnType<typeof uppIn>;
  isSwn: boolean;
  /** Everything else, a line or a sentence at a time. */
  rest: string[];
}

/** Takes the name, the UPP and the scores out of the lines, wherever they stand. */
function statedIn(heading: string, lines: readonly CharacterLine[]): Stated {
  const stated: Stated = { names: [heading], scores: {}, upp: null, isSwn: false, rest: [] };
  for (const { kind, text, lead, pairs } of lines) {
    if (kind === "plain") stated.rest.push(...sentencesOf(text));
    stated.names.push(lead);
    for (const { key, label, value } of pairs) {
      const upp = key === "upp" && !stated.upp ? uppIn(label ? `upp ${value}` : value) : null;
      const [, score, more = ""] = /^(\d{1,2})(?: ?\([-+]?\d\))?(?:[,;]? (.*))?$/.exec(value) ?? [];
      if (upp) {
        const [remark = "", ...sentences] = sentencesOf(upp.rest);
        stated.upp = { ...upp, rest: remark };
        stated.rest.push(...sentences);
        stated.names.push(upp.name.replace(/^name ?: ?/i, ""));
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
const fieldsOf = (lines: readonly CharacterLine[]): Pair[] =>
  lines.flatMap(({ pairs }) => pairs).flatMap((pair) => (pair.key === "upp" ? readPairs(pair.value).pairs : pair));

export function readCharacter(heading: string, given: readonly CharacterLine[]): ActorRecord {
  const {
    names: [title = "", ...otherNames],
    scores,
    upp,
    isSwn,
    rest: lines,
  } = statedIn(heading, given);
  const [, name = "", aside = ""] = /^(.*?) ?(?:\((.*)\))?$/.exec(title) ?? [];
  const record = newRecord("upp", "character", name);
  const printed =
    upp?.scores ??
    lines
      .map((line) => [...line.matchAll(/(\d+) ?\([-+]?\d\)/g)].map(([, score]) => Number(score)))
      .find(({ length }) => length >= 6);
  const all = CHARACTERISTICS.map((key, index) => scores[key] ?? printed?.[index]);
  setTraveller(record, all);
  if (isSwn) guess(record, "scale", "3d6");
  const differs = upp?.scores.some((score, index) => score !== all[index]);
  const remarks = [
    aside,
    ...otherNames,
    upp?.rest,
    differs && `UPP ${upp?.scores.map((score) => DIGITS[score]).join("")}`,
    upp?.psi && `PSI ${DIGITS.indexOf(upp.psi.toUpperCase())}`,
  ];
  keep(record, "", remarks.filter(Boolean).join(", "));

  const skills: SourceSkill[] = [];
  let inCareer = false;
  for (const line of lines.filter((text) => !/^skills$/i.test(text))) {
    inCareer ||= /^career$/i.test(line);
    const money = statesMoney(line);
    const listed = money || inCareer ? [] : skillsIn(line);
    const owned =
      /^(equipment|gear|benefits):/i.test(line) ||
      (!money && !/:|^rank\b/i.test(line) && (skills.length > 0 || /[x×]\d/i.test(line)));
    if (listed.length > 0) skills.push(...listed);
    else if (owned && !inCareer) addBelongings(record, line);
    else keep(record, "", line);
  }
  const credits = creditsIn([upp?.rest ?? "", ...lines]);
  if (credits) record.system.credits = credits;
  setSkills(record, skills);
  addPrintedAbilities(record, fieldsOf(given));
  return record;
}
