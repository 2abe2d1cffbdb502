/** Pasted text as lines, with those that have wrapped joined again, and each sorted by its look. */

import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { plainText } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { Refusal } from "../../rules/refusal.js";
import { type Label, type Pair, readPairs, withoutEmphasis } from "../shared/labels.js";
import { MAX_ACTORS } from "../shared/record.js";
import { breaksOffSkills } from "../shared/skill-text.js";
import { unlabelledPairs } from "./stat-lines.js";
import { hasBrokenUpp, isDescription, startsCharacter, uppIn } from "./upp.js";

export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** Where it ends, if it has wrapped. */
  lastNumber: number;
  /** The name that stands before its labels or its numbers. */
  lead: string;
  pairs: Pair[]; /** `whole` is an NPC with no labels, `opening` starts an entry, and `labelled` starts with a label. */
  kind: "whole" | "opening" | "labelled" | "plain" | "badUpp" | "tooLong";
}

export const LONGEST_LINE = 4000;

const hasKey = (pairs: readonly Pair[], ...keys: readonly Label[]): boolean =>
  pairs.some(({ key }) => isOneOf(keys, key));

function sorted(text: string, number: number, lastNumber = number): Line {
  const line = { text, number, lastNumber, lead: "", pairs: [] };
  if (text.length > LONGEST_LINE) return { ...line, kind: "tooLong" };
  if (startsCharacter(text)) {
    const kind = uppIn(text)?.name === "" || isDescription(text) ? "labelled" : "opening";
    return { ...line, pairs: [{ key: "upp", label: "", value: text }], kind };
  }
  let { lead, pairs } = readPairs(text);
  const [first, ...others] = pairs;
  const known = pairs.filter(({ key }) => key).length;
  const defining =
    hasKey(pairs, "hd", "tonnage") || (known >= 2 && hasKey(pairs, "hp", "ac", "upp", ...CHARACTERISTICS));
  // In "Troll: HD 4", what looks like a label is the name.
  const named =
    first?.label &&
    !first.key &&
    !lead &&
    !hasKey(pairs, "name") &&
    (first.value ? defining && !hasKey(pairs, "tonnage") : others[0]?.key);
  if (named) [lead, pairs] = [first.label, [{ label: "", value: first.value }, ...others]];
  if (!defining && hasBrokenUpp(text)) return { ...line, kind: "badUpp" };
  if (isDescription(lead) && first?.key === "age")
    return { ...line, pairs: [{ label: "", value: lead }, ...pairs], kind: "labelled" };
  if (lead && (defining || named || first?.key === "age")) return { ...line, lead, pairs, kind: "opening" };
  const positional = unlabelledPairs(text);
  if (positional) return { ...line, pairs: positional, kind: "whole" };
  return !lead && first ? { ...line, pairs, kind: "labelled" } : { ...line, kind: "plain" };
}

/** Whether a line breaks off in the middle: after a comma or a label, or before the level of a skill. */
function wrapsInto(line: Line, next: Line): boolean {
  if ([line, next].some(({ kind }) => !["opening", "labelled", "plain"].includes(kind)) || next.kind === "opening")
    return false;
  if (hasKey(next.pairs, "name", "upp")) return false;
  const last = line.pairs.at(-1);
  const dangles = last?.key !== undefined && last.value === "" && next.kind === "plain";
  return /[,;/(-]$/.test(line.text) || dangles || (next.kind === "plain" && breaksOffSkills(line.text, next.text));
}

/** No input within the limit on actors has more lines than this. */
const MOST_LINES = 20 * MAX_ACTORS;

const MOST_WRAPS = 30;

export function* linesOf(raw: readonly string[], first: number): Generator<Line> {
  let held: Line | undefined = undefined;
  let count: number = 0;
  let wraps: number = 0;
  for (const [index, given] of raw.entries()) {
    if (!given || !/[\p{L}\d]/u.test(given)) continue;
    if (++count > MOST_LINES) throw new Refusal("tooManyLines", { limit: MOST_LINES });
    const text =
      given.length > LONGEST_LINE ? given : plainText(withoutEmphasis(given.replace(/^\s*([#>*•]+|-)\s/, "")));
    const line = sorted(text, first + index);
    if (held && wraps++ < MOST_WRAPS && wrapsInto(held, line))
      held = sorted(`${held.text} ${line.text}`, held.number, line.number);
    else {
      if (held) yield held;
      [held, wraps] = [line, 0];
    }
  }
  if (held) yield held;
}
