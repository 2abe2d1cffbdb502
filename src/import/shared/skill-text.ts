import { entriesOf } from "./gear.js";
import type { SourceSkill } from "./skills.js";

/** Skills as books list them, such as "Gun Combat-2, Recon 1". */

export const sentencesOf = (line: string): string[] => line.split(/(?<=[\d)])\. /);

const SKILL =
  /^(?!(?:rank|age|terms?|level)\b|[^(]* (?:on|in|at|to|for|from|is|was) )(\p{L}.*?)(?: ?- ?| )(\d)\.*(?: (\(.*\)|(?!terms?$)\p{L}+))?$/iu;

/** A line on which most entries have a level. One without is at level 0. */
export function skillsIn(line: string): SourceSkill[] {
  const parsed = entriesOf(line).map((part) => ({ part, match: SKILL.exec(part) }));
  const levelled = parsed.filter(({ match }) => match).length;
  if (/^(?!skills).*:/i.test(line) || levelled * 2 < parsed.length) return [];
  return parsed.map(({ part, match }) => ({
    name: match ? `${match[1]} ${match[3] ?? ""}`.trim() : part,
    level: Number(match?.[2] ?? 0),
  }));
}

/** Whether a list of skills ends in half of one, such as "Recon-1, Gun", which the next line finishes. */
export function breaksOffSkills(line: string, next: string): boolean {
  const [last, ...earlier] = entriesOf(sentencesOf(line).at(-1) ?? "").reverse();
  const isSkill = (part = "") => SKILL.test(part);
  return (
    !line.endsWith(".") &&
    earlier.length > 0 &&
    earlier.every(isSkill) &&
    !isSkill(last) &&
    isSkill(`${last} ${entriesOf(next)[0]}`)
  );
}
