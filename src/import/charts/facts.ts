import { MOST_WORLD_TRAITS, PORTS, WORLD_TRAITS } from "../../rules/charts/worlds.js";
import { techLevel } from "../shared/cepheus.js";
import { addText, newWorldRecord, type WorldRecord } from "./record.js";
import { zoneOf } from "./uwp.js";

// What a list of worlds says in words, such as "port B", "TL4" or "gas giant".

/** A port that is not given is a middling one. */
const USUAL_PORT = "C";
const HIGHEST_TL = 5;

export function listedWorld(hex: string, name: string): WorldRecord {
  const record = newWorldRecord(hex, name);
  record.world.port = USUAL_PORT;
  record.guesses.add("port").add("tl");
  return record;
}

export function applyPort({ world, guesses }: WorldRecord, text: string): boolean {
  const [, letter = ""] =
    /^(?:(?:star|space)?port|class)? ?([a-ex])(?: (?:star)?port)?$/i.exec(/^no(ne| port)$/i.test(text) ? "X" : text) ??
    [];
  const port = PORTS.find((one) => one === letter.toUpperCase());
  if (!port) return false;
  world.port = port;
  guesses.delete("port");
  return true;
}

/** A TL above ours is taken to be on the Cepheus scale. */
export function applyTl({ world, guesses }: WorldRecord, text: string): boolean {
  const [, digits] = /^(?:tl|tech level)? ?-?(\d\d?)\+?$/i.exec(text) ?? [];
  if (!digits) return false;
  const tl = Number(digits);
  world.tl = tl > HIGHEST_TL ? techLevel(tl) : tl;
  if (tl <= HIGHEST_TL) guesses.delete("tl");
  return true;
}

export function applyTraits({ world }: WorldRecord, text: string): boolean {
  const words = text
    .toLowerCase()
    .replace(/high[- ]tech/g, "hightech")
    .split(/[\s,;/&]+/)
    .filter((word) => word && word !== "and");
  const named = words.flatMap((word) => WORLD_TRAITS.find((trait) => trait.toLowerCase() === word) ?? []);
  const traits = [...new Set([...world.traits, ...named])];
  if (named.length < words.length || traits.length > MOST_WORLD_TRAITS) return false;
  world.traits = traits;
  return true;
}

export const SAYS_HIDDEN = /^(hidden|secret)( world| system)?$/i;

const KNOWN_FACT = new RegExp(
  String.raw`\b(?:no port|(?:star|space)?port [a-ex]|(?:tl|tech level) ?-?\d\d?|gas giants?|gg|(?:hidden|secret)(?: world| system)?|(?:amber|red|safe)(?: zone)?|high[- ]tech|${WORLD_TRAITS.join("|")})\b`,
  "gi",
);

/** Whatever is not understood becomes the world's text. */
function applyOne(record: WorldRecord, fact: string): void {
  const zone = fact.length > 1 && zoneOf(fact);
  if (applyPort(record, fact) || (/^t/i.test(fact) && applyTl(record, fact)) || applyTraits(record, fact)) return;
  if (zone) record.world.zone = zone;
  else if (/^(gas giants?|gg)$/i.test(fact)) record.world.gasGiant = true;
  else if (SAYS_HIDDEN.test(fact)) record.world.hidden = true;
  else addText(record, "text", fact);
}

/** The facts in a text that holds nothing else, whatever stands between them. */
export const knownFacts = (text: string): string[] | null =>
  /^(\W|and\b)*$/i.test(text.replace(KNOWN_FACT, "")) ? text.match(KNOWN_FACT) : null;

export function applyFact(record: WorldRecord, text: string): void {
  for (const fact of knownFacts(text) ?? [text]) applyOne(record, fact);
}
