/** Stat blocks, characters and ships, in any mix, on one line or many. */

import type { Label } from "../shared/labels.js";
import { excerpt, MAX_ACTORS, mustBeFew, type Piece, type Problem, type Skipped } from "../shared/record.js";
import { skillsIn } from "../shared/skill-text.js";
import { headsList } from "./ability-lists.js";
import { type Block, keysOf, readBlock, typeOf } from "./blocks.js";
import { type Line, linesOf, LONGEST_LINE } from "./lines.js";
import { uppInField } from "./upp.js";

/** Labels that an actor has only once, so that a second starts the next actor. */
const isSingle = (key: Label): boolean => !["attack", "attacks", "damage", "weapon", "skill", "age"].includes(key);

function clashes({ heading, lines }: Omit<Block, "format">, more: readonly Line[]): boolean {
  if (keysOf(more).length === 0) return false;
  const isNamed = heading !== "" || lines[0]?.kind === "opening";
  const held = [...keysOf(lines), ...(isNamed ? ["name"] : [])];
  const kind = typeOf(lines);
  const other = typeOf(more);
  const isAnother =
    kind !== null &&
    other !== null &&
    kind !== other &&
    (other === "starship" || other === "vehicle" || keysOf(more).some((key) => key === "hd" || key === "upp"));
  return isAnother || keysOf(more).some((key) => isSingle(key) && held.includes(key));
}

/** In "Combat: Atk +3, Dmg 1d8", what looks like a name is a subheading, for there is no actor in what follows it. */
function continues(entry: Block, run: readonly Line[]): boolean {
  const isPart = run[0]?.kind === "labelled" || (typeOf(run) === null && !keysOf(run).includes("hd"));
  return (
    isPart &&
    entry.lines.length < LONGEST_ENTRY &&
    !clashes(
      entry,
      run.map((line) => ({ ...line, lead: "" })),
    )
  );
}

/** Groups labelled lines that follow each other, until a label comes round again. Any other line stands alone. */
function* runsOf(lines: Iterable<Line>): Generator<Line[]> {
  let run: Line[] = [];
  for (const line of lines) {
    const joins =
      line.kind === "labelled" && ["labelled", "opening"].includes(run[0]?.kind ?? "") && run.length < LONGEST_ENTRY;
    if (joins && !clashes({ heading: "", lines: run }, [line])) run.push(line);
    else {
      if (run.length > 0) yield run;
      run = [line];
    }
  }
  if (run.length > 0) yield run;
}

/** No stat block, character or ship has more lines than this. */
const LONGEST_ENTRY = 80;

const looksLikeStats = (text: string): boolean => /(?: [-+]?\d\S*){4}|\d\+$/.test(text) && !/\([-+]?\d\)|:/.test(text);
const couldBeName = ({ text }: Line): boolean =>
  text.length <= 60 && !/[.!?:]$/.test(text) && !looksLikeStats(text) && skillsIn(text).length < 2;

/** "Scout, 4 terms", or "A big man with a baton". */
const describes = ({ text }: Line): boolean => /, .*\d|^an? \p{Ll}|( \p{Ll}+){3}/u.test(text.replace(/^A/, "a"));

const problemWith = ({ kind, number: line, text }: Line): Problem => ({
  reason: kind === "badUpp" ? kind : kind === "tooLong" ? "longLine" : "unreadableLine",
  details: { line, text: excerpt(text), limit: LONGEST_LINE },
});

const isUnreadableUpp = ({ pairs }: Line): boolean =>
  pairs.some(({ key, label, value }) => key === "upp" && label && !uppInField(value));

function read(block: Block): Piece[] {
  const { heading, lines } = block;
  const type = typeOf(lines);
  const broken = type === "character" && lines.find(isUnreadableUpp);
  if (broken) return [problemWith({ ...broken, kind: "badUpp" })];
  if (type) return [readBlock(block, type)];
  return lines.map((line, index) =>
    problemWith(index === 0 ? { ...line, text: `${heading} ${line.text}`.trim() } : line),
  );
}

/** Sorts runs of lines into entries. Each line ends up in an entry, in a problem, or as the title. */
class Sorter {
  readonly found: (Block | Problem | Skipped)[] = [];
  #entry: Block | null = null;
  #entries = 0;
  /** Plain lines, of which one may yet turn out to be the next actor's name. */
  #waiting: Line[] = [];

  add(run: Line[]): void {
    const [first] = run;
    if (first?.kind === "plain") {
      if (this.#waiting.push(first) > LONGEST_ENTRY) this.settle();
    } else if (first?.kind === "badUpp" || first?.kind === "tooLong") {
      this.settle();
      this.found.push(problemWith(first));
      // The lines that follow must not be added to the actor before.
      this.#entry = null;
    } else if (this.#entry && continues(this.#entry, run) && !this.#namesAnother(run)) {
      this.#entry.lines.push(...this.#waiting.splice(0), ...run);
    } else this.#start(run);
  }

  /** Scores under a name that stands apart are the next character's, though the one above has only a UPP. */
  #namesAnother(run: readonly Line[]): boolean {
    const [before, name] = [...(this.#entry?.lines ?? []), ...this.#waiting].slice(-2);
    if (!before || !name || name !== this.#waiting.at(-1) || typeOf(run) !== "character") return false;
    const isApart = name.number > before.number + 1 || skillsIn(before.text).length > 0;
    return isApart && couldBeName(name) && !/\d/.test(name.text);
  }

  #start(run: Line[]): void {
    const isNameless = run[0]?.kind === "labelled" && !keysOf(run).includes("name");
    const paragraph = this.#waiting.findLastIndex(
      (line, index) => line.number > (this.#waiting[index - 1]?.lastNumber ?? -1) + 1,
    );
    const likeliest = this.#waiting.findLastIndex(
      (line, index) => index >= paragraph && couldBeName(line) && !describes(line),
    );
    const start = likeliest < 0 ? this.#waiting.findLastIndex(couldBeName) : likeliest;
    const [heading, ...description] = isNameless && start >= 0 ? this.#waiting.splice(start) : [];
    this.settle();
    mustBeFew(++this.#entries);
    this.found.push(
      (this.#entry = { format: "statLine", heading: heading?.text ?? "", lines: [...run, ...description] }),
    );
  }

  /** Plain lines belong to the block above them. After an NPC that took one line, they are more likely a broken one. */
  settle(): void {
    const entry = this.#entry;
    const isBlock =
      entry !== null && (entry.lines.length > 1 || entry.lines.some(headsList) || typeOf(entry.lines) !== "npc");
    for (const line of this.#waiting.splice(0)) {
      if (isBlock && !looksLikeStats(line.text) && entry.lines.length < LONGEST_ENTRY) entry.lines.push(line);
      else
        this.found.push(
          this.found.length === 0 && !looksLikeStats(line.text) ? { skipped: line.text } : problemWith(line),
        );
    }
  }

  get hasGivenUp(): boolean {
    return this.found.length - this.#entries > MAX_ACTORS;
  }
}

/** `first` is the number of the first line. */
export function readProse(raw: readonly string[], first = 1): Piece[] {
  const sorter = new Sorter();
  for (const run of runsOf(linesOf(raw, first))) {
    sorter.add(run);
    if (!sorter.hasGivenUp) continue;
    sorter.found.push({ reason: "gaveUp", details: { line: run[0]?.number ?? 0 } });
    break;
  }
  sorter.settle();
  const [title, ...others] = sorter.found;
  // A title with nothing under it is just a line that could not be read.
  if (title && "skipped" in title && others.length === 0)
    return [{ reason: "unreadableLine", details: { line: first, text: excerpt(title.skipped) } }];
  return sorter.found.flatMap((one) => ("lines" in one ? read(one) : one));
}
