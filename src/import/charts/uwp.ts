import { type Port, PORTS, traitsFromProfile, type Zone } from "../../rules/charts/worlds.js";
import { isOneOf } from "../../rules/keys.js";
import { techLevel } from "../shared/cepheus.js";
import { classify } from "../shared/values.js";
import { addText, type WorldRecord } from "./record.js";

// The codes of Traveller Map's files.

/** People also write its dash otherwise, and its TL in two digits. */
export const UWP = /(?<![a-z])[a-hxy?][\da-z?]{6}(?:[-–—]|(?<=\d{3}) )(?:[12]\d|[\da-z?])(?![\da-z])/i;

/** I and O are skipped. */
const DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const MISTAKEN: Record<string, string> = { I: "1", O: "0" };

const digitOf = (mark = "?"): number => (mark === "?" || mark === "X" ? NaN : DIGITS.indexOf(MISTAKEN[mark] ?? mark));

/** A lesser world's port counts as the one with the same services. */
const LESSER_PORTS: Record<string, Port> = { F: "C", G: "D", H: "E" };

export function applyUwp(record: WorldRecord, given: string): void {
  const { world, guesses } = record;
  const uwp = given.toUpperCase();
  const port = uwp.charAt(0);
  const profile = {
    size: digitOf(uwp[1]),
    atmosphere: digitOf(uwp[2]),
    water: digitOf(uwp[3]),
    population: digitOf(uwp[4]),
    tl: uwp.length > 9 ? Number(uwp.slice(8)) : digitOf(uwp[8]),
  };
  world.port = isOneOf(PORTS, port) ? port : (LESSER_PORTS[port] ?? "X");
  world.traits = traitsFromProfile(profile);
  if (world.port !== port) guesses.add("port");
  if (/[IO]/.test(uwp)) guesses.add("digit");
  if (Number.isNaN(profile.tl)) guesses.add("tl");
  else world.tl = techLevel(profile.tl);
  addText(record, "text", uwp);
}

const ZONE_WORDS: [Zone, RegExp][] = [
  ["safe", /^(|-|g|green|safe|none)$/i],
  ["amber", /^([aub]|amber)$/i],
  ["red", /^([rf]|red)$/i],
];

export const zoneOf = (text: string): Zone | undefined => classify(text.replace(/ zone$/i, ""), ZONE_WORDS);

/** The last digit of PBG counts gas giants. */
export const hasGasGiant = (pbg: string): boolean => digitOf(pbg.toUpperCase()[2]) > 0;
