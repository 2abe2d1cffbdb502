/** Stat lines, characters and ships, in any mix. A block runs until the next entry starts. */
import { MAX_TEXT, plainText } from "../../rules/formula.js";
import { type ActorRecord, MAX_ACTORS, mustBeFew, type Problem } from "../shared/record.js";
import { hasBrokenUpp, readCharacter, startsCharacter } from "./character-block.js";
import { readShip, startsShip } from "./ship-block.js";
import { labelledCells, npcFrom, positionalCells } from "./stat-lines.js";

/** No block of a character or a ship is longer than this. */
const BLOCK_LINES = 60;
const LONGEST_LINE = 4 * MAX_TEXT;

const looksLikeStats = (text: string): boolean =>
  /\b(hd|ac)\b:? ?\d/i.test(text) || /(?: [-+]?\d\S*){4}|\d\+$/.test(text);

export function readProse(raw: readonly string[]): (ActorRecord | Problem)[] {
  const lines: { text: string; line: number }[] = [];
  for (const [index, text] of raw.entries())
    if (text && /[\p{L}\d]/u.test(text)) lines.push({ text: plainText(text.slice(0, LONGEST_LINE)), line: index + 1 });
  const entries: (() => ActorRecord | Problem)[] = [];
  let [block, actors, heading]: [string[] | null, number, string] = [null, 0, ""];

  for (const [index, { text, line }] of lines.entries()) {
    const [above, next] = [heading, lines[index + 1]?.text ?? ""];
    const cells = labelledCells(text) ?? positionalCells(text);
    const problem = (reason: string) => entries.push(() => ({ reason, details: { line, text: text.slice(0, 50) } }));
    const startsParagraph = (lines[index - 1]?.line ?? -1) < line - 1;
    heading = "";
    if (cells || startsShip(text) || startsCharacter(text)) {
      mustBeFew(++actors);
      const own = [text];
      block = cells ? null : own;
      if (cells) entries.push(() => npcFrom("statLine", { ...cells, name: cells.name || above }, line));
      else entries.push(() => (startsShip(text) ? readShip(above, own) : readCharacter(own)));
    } else if (hasBrokenUpp(text)) {
      // Its other lines must not be added to the character before it.
      block = [];
      problem("badUpp");
    } else if (looksLikeStats(text) && !(block && /\([-+]?\d\)|:/.test(text) && !/\bhd\b/i.test(text))) {
      block = null;
      problem("unreadableLine");
    } else if (
      (startsShip(next) || labelledCells(next)?.name === "") &&
      (!block || startsParagraph || !/[:\d]/.test(text))
    ) {
      heading = text;
    } else if (block && block.length < BLOCK_LINES) {
      block.push(text);
    } else if (index > 0 || lines.length === 1) {
      // The first line may be a title.
      problem("unreadableLine");
    }
    if (entries.length - actors > MAX_ACTORS) {
      problem("gaveUp");
      break;
    }
  }
  return entries.map((entry) => entry());
}
