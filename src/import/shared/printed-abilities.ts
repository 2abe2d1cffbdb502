import { addAbility } from "./abilities.js";
import { abilitiesIn } from "./ability-text.js";
import { isAbilityLabel, isBlank, isUnknown, type Pair } from "./labels.js";
import type { ActorRecord } from "./record.js";

/** These two keep a huge table quick to read. What is past them is still in the notes. */
const MOST_ABILITIES = 50;
const LONGEST_LIST = 4000;

/** Makes abilities of fields such as "Special". The caller keeps the fields in the notes as well. */
export function addPrintedAbilities(record: ActorRecord, pairs: readonly Pair[]): void {
  let room = MOST_ABILITIES;
  for (const { label, value } of pairs) {
    if (!isAbilityLabel(label) || isBlank(value) || isUnknown(value) || !/\p{L}/u.test(value)) continue;
    const listed = value.length > LONGEST_LIST ? [{ name: "", description: value }] : abilitiesIn(value);
    for (const { name, description } of listed) {
      if (room-- === 0) return;
      addAbility(record, { name: name || label, description });
    }
  }
}
