import { mustBeFewWorlds } from "../../rules/charts/worlds.js";
import { MAX_TEXT, plainText } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";
import { excerpt } from "../shared/record.js";
import { headedRow, type Layout, layoutOf } from "./columns.js";
import { applyFact, knownFacts } from "./facts.js";
import { isMarkedWorld, listLine, startsWithHexes, uwpLine, withoutBullet } from "./lines.js";
import type { Survey, WorldRecord } from "./record.js";
import { UWP } from "./uwp.js";

// Traveller Map's three forms, and lists that people type. Each line is a world, a comment, a heading or a problem.

const LONGEST_LINE = 5000;
const LONGEST_BARE_NAME = 40;

/** With nothing but names, fewer lines than this are no reason to believe in a chart. */
const FEWEST_BARE_NAMES = 3;

const isComment = (line: string): boolean => /^\s*"?[#$@]/.test(line);

const isContent = (line: string): boolean => /[\p{L}\d]/u.test(line) && !isComment(line);

/** The headings and the ruler of a legacy file. */
const isLegacyHeading = (line: string): boolean =>
  /^[\s.]*\.{4}\+[.+\d\s]*$/.test(line) || (/\bhex\b/i.test(line) && /\buwp\b/i.test(line));

const isBareName = (text: string): boolean =>
  /^(?=.*\p{L})[\p{L}\d][^!?{}<>=]*(?<![.:])$/u.test(text) &&
  (text.split(/[,;:(]| - /)[0] ?? "").length <= LONGEST_BARE_NAME;

/** The lines that say something, by their index. A spreadsheet's cell in quotes may run over several. */
function contentOf(lines: readonly string[]): [index: number, line: string][] {
  const rows: [number, string][] = [];
  let isOpen = false;
  for (const [index, line] of lines.entries()) {
    const last = rows.at(-1);
    const togglesQuote = line.split('"').length % 2 === 0;
    if (isOpen && last) {
      last[1] += ` ${line}`;
      isOpen = !togglesQuote && last[1].length <= LONGEST_LINE;
    } else if (line.length > LONGEST_LINE || isContent(line)) {
      rows.push([index, line]);
      isOpen = togglesQuote && !UWP.test(line) && /(^|[,;\t])"/.test(line);
    }
  }
  return rows;
}

/** Whether most of the first lines could only be worlds. */
export function looksLikeWorlds(text: string): boolean {
  const lines = text
    .split(/\r\n?|\n/, 400)
    .map((line) => line.slice(0, MAX_TEXT))
    .filter((line) => isContent(line) && (layoutOf(line) || !isLegacyHeading(line)));
  const worlds = lines.filter((line) => UWP.test(line) || /^\s*\d{4}[\s,;:|]+\p{L}/u.test(withoutBullet(line)));
  const isHeaded = lines
    .slice(0, 10)
    .some((line) => layoutOf(line)?.keys.some((key) => isOneOf(["hex", "uwp", "port"], key)));
  return isHeaded || worlds.length * 2 > lines.length;
}

export function readWorldText(text: string): Survey {
  const lines = text.split("\n");
  const content = contentOf(lines);
  // Headings and the like are few, so this many lines are past the limit whatever they hold.
  mustBeFewWorlds(content.length / 2);
  const texts = content.map(([, line]) => line.slice(0, LONGEST_LINE));
  const hasUwps = texts.filter((line) => UWP.test(line)).length * 2 > texts.length;
  const isHexFirst = startsWithHexes(texts);
  const areBareNames =
    texts.length >= FEWEST_BARE_NAMES &&
    texts.filter((line) => !isMarkedWorld(line) && isBareName(withoutBullet(line).trim())).length > 1;
  const name = /^#[ \t]*Name:(.{1,100})/im.exec(text)?.[1] ?? "";
  const survey: Survey = {
    format: hasUwps ? "travellerMap" : "worldList",
    name: plainText(name.replace(/\(\w+\)\s*$/, "")),
    worlds: [],
    problems: [],
  };
  let layout: Layout | null = null;

  function worldIn(raw: string): WorldRecord | null {
    const bare = withoutBullet(raw);
    const record = (layout && headedRow(layout, raw)) ?? uwpLine(bare, isHexFirst);
    if (record || layout || hasUwps) return record;
    return isMarkedWorld(bare) || (areBareNames && isBareName(bare.trim())) ? listLine(bare) : null;
  }

  for (const [index, raw] of content) {
    const details = { line: index + 1, text: excerpt(plainText(raw.slice(0, MAX_TEXT))) };
    const isReadable = raw.length <= LONGEST_LINE;
    const found = isReadable && layoutOf(raw, lines[index + 1]);
    // Once there are worlds, a row of words such as "planet" and "hidden" is another world.
    const headings = found && (survey.worlds.length === 0 || found.keys.includes("hex")) && found;
    if (headings) layout = headings;
    if (headings || (isReadable && isLegacyHeading(raw))) continue;
    const previous = !layout && isReadable && knownFacts(raw) ? survey.worlds.at(-1) : undefined;
    if (previous) {
      applyFact(previous, raw);
      continue;
    }
    const isSetApart =
      index === content[0]?.[0] &&
      content.length > 1 &&
      lines[index + 1]?.trim() === "" &&
      !isMarkedWorld(raw) &&
      !UWP.test(raw);
    const record = isReadable && !isSetApart ? worldIn(raw) : null;
    const isTitle =
      !record &&
      isReadable &&
      index === content[0]?.[0] &&
      !survey.name &&
      !isMarkedWorld(raw) &&
      raw.trim().length <= MAX_TEXT / 5;
    if (record) survey.worlds.push(record);
    else if (isTitle) survey.name = plainText(raw).replace(/^"|["\s,;|:]+$/g, "");
    else survey.problems.push({ reason: "notAWorld", details });
    // This mark stands for bytes that were no UTF-8.
    if (record && raw.includes("\uFFFD")) survey.problems.push({ reason: "lostLetters", details });
  }
  return survey;
}
