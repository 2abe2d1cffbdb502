import { plainText } from "../../rules/formula.js";
import { applyFact, listedWorld } from "./facts.js";
import { addText, newWorldRecord, type WorldRecord } from "./record.js";
import { applyUwp, hasGasGiant, UWP, zoneOf } from "./uwp.js";

// A world on one line, with no headings to go by.

const LEADING_HEX = /^\s*(\d{4})(?!\d)[\s,;|]*/;
const HEX_AND_BASES = /(\d{4})(?:\s+\S{1,2})+$/;
const TRAILING_HEX = /(\d{4})[\s,;|]*$/;

/** Whether a file has the hex before the name. A name may hold four digits of its own, so one line cannot tell. */
export function startsWithHexes(lines: readonly string[]): boolean {
  const fronts = lines.filter((line) => UWP.test(line)).map((line) => line.slice(0, line.search(UWP)));
  return (
    fronts.filter((front) => LEADING_HEX.test(front)).length > fronts.filter((front) => TRAILING_HEX.test(front)).length
  );
}

/** The same letters name bases, so one that stands alone is a zone only if it is no nearer the UWP than the PBG. */
function applyTail(record: WorldRecord, tail: string): void {
  const pbg = /(?<=[\s,;|])[\dx?][\da-z?]{2}(?=[\s,;|]|$)(?<=[\d?x]..)(?<!\p{L}{3})/iu.exec(tail);
  const before = tail.slice(0, pbg?.index);
  const [, earlier = "", gap = "", letter = "", after = ""] =
    /^(.*?)([\s,;|]+)([aubrf])([\s,;|]*)$/i.exec(before) ?? [];
  const isAlone = earlier === "";
  if (letter && (!isAlone || gap.length >= after.length)) record.world.zone = zoneOf(letter) ?? "safe";
  if (letter && isAlone && (gap.length === after.length || !pbg)) record.guesses.add("zone");
  record.world.gasGiant = hasGasGiant(pbg?.[0] ?? "");
  addText(record, "notes", plainText(tail));
}

/** Long names push a row out of line, so everything is found from the UWP. */
export function uwpLine(text: string, isHexFirst: boolean): WorldRecord | null {
  const found = UWP.exec(text);
  if (!found) return null;
  const front = text.slice(0, found.index).replace(/[\s,;|(]+$/, "");
  const pattern = (isHexFirst ? [LEADING_HEX, TRAILING_HEX] : [TRAILING_HEX, LEADING_HEX, HEX_AND_BASES]).find((one) =>
    one.test(front),
  );
  const name = front.replace(pattern ?? "", "").replace(/^[\s,;|]+|[\s,;|:-]+$/g, "");
  const record = newWorldRecord(pattern?.exec(front)?.[1] ?? "", name);
  applyUwp(record, found[0]);
  applyTail(record, text.slice(found.index + found[0].length));
  return record;
}

export const withoutBullet = (text: string): string => text.replace(/^\s*(?:[-*•]|\d{1,3}[.)])\s+/, "");

const MARKER = /\b(?=(?:star)?port [a-ex]\b(?!')|tl ?\d|hex \d{4})/gi;

/** A number that ends a name is a hex only if it could be one of a sector's. */
const HEX_AFTER_NAME = /(?<![\d-])((?:[0-2]\d|3[0-2])(?:[0-3]\d|40))$/;

/** Whether a line says more than a name could. */
export const isMarkedWorld = (text: string): boolean =>
  /^\s*\d{4}(?![\d-])|[(,;|] ?\d{4}\b/.test(text) || HEX_AFTER_NAME.test(text.trim()) || text.search(MARKER) >= 0;

/** Such as "0304 Lowtide, port B, TL4, farming, gas giant: A port on a salt marsh. Notes: …". */
export function listLine(given: string): WorldRecord {
  const [open = "", ...secret] = given
    .replaceAll("\t", ",")
    .split(/\b(?:gm(?: only|(?:'s)? notes?)?|notes?|secret)(?::| - )/i);
  const [head = "", ...text] = plainText(open)
    .replace(/\b(hex|port|starport|tl):|(?<=[,;|] ?)(?:zone|traits?):/gi, "$1")
    .replace(/^\d{3} (?=.*[,;|])/, "0$&")
    .replace(/^(\d{4})[:.]?/, "$1,")
    .split(":");
  const parts = head
    .replace(MARKER, ",")
    .split(/[,;|·()[\]]| - /)
    .map((part) => part.trim())
    .filter(Boolean);
  const stated = parts.findIndex((part) => /^(hex )?\d{4}$/i.test(part));
  const [name = "", ...facts] = parts.filter((_, index) => index !== stated);
  const hex = (stated < 0 ? HEX_AFTER_NAME.exec(name) : TRAILING_HEX.exec(parts[stated] ?? ""))?.[1] ?? "";
  const record = listedWorld(hex, (stated < 0 ? name.replace(HEX_AFTER_NAME, "") : name).replace(/\.$/, ""));
  for (const fact of facts) applyFact(record, fact);
  addText(record, "text", text.join(":"));
  addText(record, "notes", plainText(secret.join(" ")));
  return record;
}
