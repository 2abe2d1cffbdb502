/** A character as Cepheus books and generators write one. */
import { setTraveller } from "../shared/cepheus.js";
import { partsOf, roleByName } from "../shared/gear.js";
import { type ActorRecord, guess, type ItemRecord, keep, newRecord } from "../shared/record.js";
import { setSkills } from "../shared/skills.js";
import { addWeapon, soundsLikeWeapon } from "../shared/weapons.js";

const DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const UPP_LINE =
  /^(?:\d+\. )?(?:(.{1,200}?)[ ,;:|]+)??(?:upp:? ?)?([\dA-HJ-NP-Z]{6})(?: ?- ?([\dA-HJ-NP-Z]))?(?:[ ,;|]+(age:? ?\d+.*|\(.*\)))?$/i;

function uppIn(line: string): { name: string; scores: number[]; psi: string; rest: string } | null {
  const [, name = "", upp = "", psi = "", rest = ""] = UPP_LINE.exec(line) ?? [];
  // Unless an age follows, six letters are a word and a round number is money.
  const money = /^cr|00/i.test(upp) || /\b(cr|credits|cash|cost|debt|tonnage)$/i.test(name);
  const likely = /^age/i.test(rest) || (!money && /\d.*\d|^(?=.*\d)[\dA-F]{6}$/i.test(upp)) || /^[A-F]{6}$/.test(line);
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

export const hasBrokenUpp = (line: string): boolean => /(^| )(?=[a-z]*\d)[\da-z]{4,8}(-\w)?,? age:? ?\d/i.test(line);

const SKILL = /^(?!(?:rank|age|terms?|level)\b)(\p{L}.*?)(?: ?- ?| )(\d)$/iu;
const AMOUNT = String.raw`-?\d+(?:[,. ]\d{3}(?!\d))*`;
const CREDITS = new RegExp(String.raw`(-?)\b(?:cr\.?|cash:?) ?(${AMOUNT})|(${AMOUNT}) ?(?:cr|credits)\b`, "i");

/** A line on which most entries have a level. One without is at level 0. */
function skillsIn(line: string): { name: string; level: number }[] {
  const parsed = partsOf(line).map((part) => ({ part, match: SKILL.exec(part) }));
  const levelled = parsed.filter(({ match }) => match).length;
  if (/^(?!skills).*:/i.test(line) || levelled * 2 < parsed.length) return [];
  return parsed.map(({ part, match }) => ({ name: match?.[1] ?? part, level: Number(match?.[2] ?? 0) }));
}

function addBelongings(record: ActorRecord, line: string): void {
  for (const part of partsOf(line)) {
    const [, name = part, count = "1"] = /^(.+?) ?\(?[x×] ?(\d{1,4})\)?$/i.exec(part) ?? [];
    const item: ItemRecord = {
      name: name.slice(0, 200),
      type: /\barmou?r\b|flak|battle dress/i.test(name) ? "armor" : "gear",
      system: { quantity: Number(count), encumbrance: 0 },
    };
    if (soundsLikeWeapon(name)) addWeapon(record, { name, damage: "", system: { quantity: Number(count) } });
    else record.items.push(item.type === "gear" ? { ...item, system: { ...item.system, ...roleByName(name) } } : item);
    if (record.items.at(-1) === item) guess(record, "ac", 13, item);
  }
}

export function readCharacter([first = "", ...lines]: readonly string[]): ActorRecord {
  const upp = uppIn(first);
  const [, name = "", aside = ""] =
    /^(.*?) ?(?:\((.*)\))?$/.exec(upp?.name ?? first.replace(/ ?permalink$/i, "")) ?? [];
  const record = newRecord("upp", "character", name);
  const scored = lines
    .map((line) => [...line.matchAll(/(\d+) ?\([-+]?\d\)/g)].map(([, score]) => Number(score)))
    .find(({ length }) => length >= 6);
  setTraveller(record, upp?.scores ?? scored ?? []);
  keep(
    record,
    "",
    [aside, upp?.rest, upp?.psi && `PSI ${DIGITS.indexOf(upp.psi.toUpperCase())}`].filter(Boolean).join(", "),
  );

  const skills: ReturnType<typeof skillsIn> = [];
  let inCareer = false;
  for (const line of lines.filter((text) => !/^skills$/i.test(text))) {
    inCareer ||= /^career$/i.test(line);
    const [money, sign = "", digits, trailing] = CREDITS.exec(line) ?? [];
    const credits = Number(`${sign}${digits ?? trailing}`.replace(/[,. ]/g, ""));
    if (credits > 0) record.system.credits = Math.min(credits, 1e12);
    const listed = money || inCareer ? [] : skillsIn(line);
    const owned =
      /^(equipment|gear|benefits):/i.test(line) ||
      (!/:|^rank\b/i.test(line) && (skills.length > 0 || /[x×]\d/i.test(line)));
    if (listed.length > 0) skills.push(...listed);
    else if (owned && !money && !inCareer) addBelongings(record, line);
    else keep(record, "", line);
  }
  setSkills(record, skills);
  return record;
}
