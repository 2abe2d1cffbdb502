/** A list of abilities has labels and lines of its own, which are gathered here into the one field that heads it. */

import { isAbilityLabel, type Pair } from "../shared/labels.js";
import { skillsIn } from "../shared/skill-text.js";
import type { Line } from "./lines.js";

/** Labels that start another field, and are not the name of an ability. */
const OTHER_FIELD =
  /^(gear|equipment|benefits|armou?r|loot|treasure|cash|credits|notes?|description|appearance|tactics|goals?|xp|effort|homeworld|species|careers?|languages?|maneuver|jump|p-plant|fuel|computer|cost|armament|fittings|crew)$/i;

const isTitled = ({ key, label }: Pair): boolean =>
  !key && label !== "" && !isAbilityLabel(label) && !OTHER_FIELD.test(label);

const textOf = ({ label, value }: Pair): string => (label ? `${label}: ${value}` : value);

/** After "Special: Acid: burns", a "Leap: 10 m" is the next ability. After "Special: flies", it is another field. */
const takesTitles = ({ value }: Pair): boolean => value === "" || value.includes(":");

/** Joins to a field the sentences and the titled abilities that follow it on its line. */
function gatherPairs(pairs: readonly Pair[]): Pair[] {
  const gathered: Pair[] = [];
  for (const pair of pairs) {
    const field = gathered.at(-1);
    const isSentence = !pair.key && pair.label === "";
    if (field && isAbilityLabel(field.label) && (isSentence || (isTitled(pair) && takesTitles(field))))
      field.value += `${field.value && (isSentence ? ". " : "; ")}${textOf(pair)}`;
    else gathered.push({ ...pair });
  }
  return gathered;
}

/** A field, and the line that it has reached. */
interface List {
  field: Pair;
  line: number;
  /** Its label stands alone, so the lines below need no titles. */
  isHeading: boolean;
}

function isListed({ field, line, isHeading }: List, { kind, number, text, pairs }: Line): boolean {
  // An empty line ends a list once it has begun.
  if (field.value === "" ? number < line : number !== line + 1) return false;
  if (kind === "plain") return isHeading && skillsIn(text).length === 0;
  return (isHeading || takesTitles(field)) && pairs.every((pair) => isTitled(pair) || (!pair.key && !pair.label));
}

/** Whether a line ends in a label such as "Abilities:", with the list still to come. */
export const headsList = ({ pairs }: Line): boolean =>
  pairs.slice(-1).some(({ label, value }) => isAbilityLabel(label) && value === "");

export function withAbilityLists(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  let list: List | undefined;
  for (const line of lines) {
    if (list && isListed(list, line)) {
      list.field.value += `${list.field.value && "\n"}${line.text}`;
      list.line = line.lastNumber;
      continue;
    }
    const pairs = gatherPairs(line.pairs);
    const field = pairs.at(-1);
    list = field && isAbilityLabel(field.label) ? { field, line: line.lastNumber, isHeading: !field.value } : undefined;
    kept.push({ ...line, pairs });
  }
  return kept;
}
