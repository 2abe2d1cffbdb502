/** How often something can be used, as people write it. */

import { clamp } from "../../rules/modifiers.js";
import { MOST_USES, type USE_PERIODS } from "../../rules/time.js";

export interface Uses {
  per: (typeof USE_PERIODS)[number];
  max: number;
}

export const usesOf = (per: Uses["per"], max: number): Uses => ({ per, max: clamp(max, 1, MOST_USES) });

const COUNTS = [/^on[ec]/i, /^tw/i, /^thr/i, /^four/i, /^five/i];

/** "1/day", "2x per scene", "three times a day" or "once daily", but not the end of "1d6/day" or "+2/day". */
const PHRASE = String.raw`(?<![\p{L}\d+/.-])(once|twice|thrice|(?:one|two|three|four|five) (?:times?|uses?)|[1-9]\d?(?: ?[x×]| times?| uses?)?)(?: ?/ ?| (?:per|a|each|every) | (?=daily))(scene|day|daily)(?![\p{L}\d])`;
const ANYWHERE = new RegExp(PHRASE, "giu");

/** The phrase in brackets of its own, or at either end of a name. */
const APART = new RegExp(String.raw` ?\(${PHRASE}\)|^${PHRASE}[,:]? |,? ${PHRASE}$`, "iu");

/** The uses that a text gives. One that gives several different counts gives none. */
export function usesIn(text: string): Uses | null {
  let found: Uses | null = null;
  for (const [, count = "", period = ""] of text.matchAll(ANYWHERE)) {
    const max = parseInt(count) || COUNTS.findIndex((word) => word.test(count)) + 1;
    const uses = usesOf(/scene/i.test(period) ? "scene" : "day", max);
    if (found && (found.per !== uses.per || found.max !== uses.max)) return null;
    found = uses;
  }
  return found;
}

/** "Blink (2/scene)" as "Blink". */
export const withoutUses = (name: string): string => name.replace(APART, "").trim();

export const isOnlyUses = (text: string): boolean => withoutUses(`(${text})`) === "";
