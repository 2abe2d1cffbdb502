/** NPCs as a printed line, or as the cells of a table. */
import { moraleDmFromScore } from "../../rules/bands.js";
import { MAX_TEXT } from "../../rules/formula.js";
import { setNpcNumbers } from "../shared/npc.js";
import { type ActorRecord, keep, newRecord, type Problem } from "../shared/record.js";
import { classify, numberIn } from "../shared/values.js";
import { addWeapon } from "../shared/weapons.js";

const COLUMNS = [
  ["name", /^((npc)?name|npc|character|creature|foe)s?$/],
  ["hd", /^(hd|hitdice)$/],
  ["hp", /^(hp|hitpoints)$/],
  ["ac", /^(ac|armou?rclass)$/],
  ["attack", /^(ab|bab|(atk|attack|hit)(bonus)?|tohit)$/],
  ["damage", /^(dmg|damage)(dice)?$/],
  ["damageBonus", /^(dmg|damage)bonus$/],
  ["attacks", /^(dmgnumattacks|numattacks|attacks)$/],
  ["weapon", /^(dmgname|weapon)$/],
  ["shock", /^shock(dmg)?$/],
  ["shockAc", /^shockac$/],
  ["move", /^(mv|move|movement|speed)$/],
  ["morale", /^(ml|morale(score)?)$/],
  ["instinct", /^inst(inct)?$/],
  ["skill", /^(skl|skills?|skillbonus)$/],
  ["save", /^(sv|saves?|savingthrows?)$/],
  ["type", /^type$/],
] as const;

export type Column = (typeof COLUMNS)[number][0];

export const columnOf = (heading: string): Column | undefined =>
  classify(heading.toLowerCase().replace(/[^a-z]/g, ""), COLUMNS);

export type Cells = Partial<Record<Column | "remark", string>>;

const NUMERIC: Column[] = ["hd", "hp", "ac", "attack", "attacks", "damageBonus", "morale", "skill", "save"];
const FEET_TO_METRES = 1 / 3;

const isBlank = (cell = ""): boolean => /^(|-+|n\/?a|none)$/i.test(cell.trim());

const DICE = /(?<![a-z])\d*d\d+(?: ?[-+] ?\d+(?!d))?/gi;

/** "22", "8/12", or the "(22 hp)" beside the hit dice. Dice are no number, and are read as hit dice. */
function hitPointsIn({ hp = "", hd = "" }: Cells): { value: number; max: number } | null {
  const stated = isBlank(hp) ? (/\d\D+?(\d+) ?hp/i.exec(hd)?.[1] ?? "") : hp;
  const [value = 0, max = value] = stated.split("/", 2).map((part) => Math.round(numberIn(part) ?? 0));
  return max > 0 && !/\dd/i.test(stated) ? { value: Math.max(0, Math.min(value, max)), max } : null;
}

/** One NPC from its cells, or the cell that stands in the way. */
export function npcFrom(format: "statLine" | "table", cells: Cells, line: number): ActorRecord | Problem {
  const bad = NUMERIC.find((column) => !isBlank(cells[column]) && numberIn(cells[column] ?? "") === null);
  if (bad) return { reason: "badCell", details: { line, column: bad, value: (cells[bad] ?? "").slice(0, 50) } };
  if (isBlank(cells.hd) && isBlank(cells.hp) && isBlank(cells.ac)) return { reason: "noNumbers", details: { line } };
  const record = newRecord(format, "npc", (cells.name ?? "").replace(/[:,]$/, ""));
  const number = (column: Column) => numberIn(cells[column] ?? "");
  const { damage = "", move = "", attack = "", shock = "" } = cells;
  const [byWeapon, bonus = "0"] = /^(?:by )?(?:weapon|wpn)\.?\s*([-+] ?\d{1,3})?/i.exec(damage) ?? [];
  const [hp, metres] = [hitPointsIn(cells), number("move")];
  const [, times, leadingBonus = attack] = /^(\d+) ?[x×] ?([-+]\d+)/i.exec(attack) ?? [];
  setNpcNumbers(record, {
    hitDice: !isBlank(cells.hd) ? (cells.hd ?? "") : hp ? `${hp.max} hp` : (cells.hp ?? ""),
    hp,
    ac: number("ac"),
    attack: numberIn(leadingBonus),
    attacks: number("attacks") ?? numberIn(times ?? /(?<![a-z])[x×] ?(\d+)/i.exec(`${attack} ${damage}`)?.[1] ?? ""),
    damageBonus: number("damageBonus") ?? Number(bonus.replace(" ", "")),
    move: metres !== null && /['’]|f(ee)?t/i.test(move) ? metres * FEET_TO_METRES : metres,
    // A signed number, or 0, is already a DM.
    morale: /^[-+]\d|^0$/.test(cells.morale ?? "") ? (number("morale") ?? 0) - moraleDmFromScore(0) : number("morale"),
    skill: number("skill"),
    save: number("save"),
  });
  const [, points = "0", against = ""] = /^(\d{1,3})(?:\s*\/\s*(?:ac)?\s*(\d{1,2}|-))?/i.exec(shock) ?? [];
  if (points === "0" && !isBlank(shock) && shock !== "0") keep(record, "shock", shock);
  const struck = {
    damage: Number(points),
    ac: against === "-" ? 99 : Math.max(0, Math.round(Number(against) || (number("shockAc") ?? 0))),
  };
  const [dice = damage, ...others] = damage.match(DICE) ?? [];
  if (others.length > 0) keep(record, "damage", damage);
  const name =
    cells.weapon ||
    (dice === damage
      ? ""
      : damage
          .replace(DICE, "")
          .replace(/(?<![a-z])[x×] ?\d+|\beach\b|[()/]/gi, "")
          .trim());
  keep(record, "", cells.remark ?? "");
  if (!isBlank(damage) && !/^unarmed/i.test(damage))
    addWeapon(record, {
      name,
      damage: byWeapon ? "" : dice,
      skill: struck.damage > 0 ? "stab" : undefined,
      system: { shock: struck },
    });
  if (!isBlank(cells.instinct)) keep(record, "instinct", cells.instinct ?? "");
  return record;
}

const PATTERNS: Partial<Record<Column, string>> = {
  hd: String.raw`\d+(?:d\d*)?(?:\+\d+)?(?: ?hp)?`,
  ac: String.raw`\d+[a*]?(?: \([^)]*\))?`,
  attack: String.raw`(?:[-+]?\d+|n/a|-)(?: ?[x×] ?\d+)?`,
  damage: String.raw`\S.*?`,
  shock: String.raw`\d+ ?/ ?(?:ac ?)?(?:\d+|-)|(?:by )?(?:weapon|wpn)\S*|none|-`,
  move: String.raw`\d+ ?(?:m|['’]|ft)?(?: (?:fly|swim|climb))?|-`,
  save: String.raw`\d+ ?\+?`,
};

/** The two orders that books print when the header is left behind. */
const USUAL_ORDERS: Column[][] = [
  ["hd", "ac", "attack", "damage", "shock", "move", "morale", "instinct", "skill", "save"],
  ["hd", "ac", "attack", "damage", "move", "morale", "skill", "save"],
];

const compiled = new Map<string, RegExp>();

/** Reads a line whose columns are only told apart by their look. */
export function positionalCells(line: string, orders: readonly Column[][] = USUAL_ORDERS): Cells | null {
  const text = line
    .replace(/[|;\t]/g, " ")
    .replace(/ +/g, " ")
    .trim();
  for (const order of text.length > MAX_TEXT ? [] : orders) {
    const source = `^(?<name>\\S.*?) ${order.map((column) => `(?<${column}>${PATTERNS[column] ?? String.raw`[-+]?\d+|-`})`).join(",? ")}\\.?$`;
    if (!compiled.has(source)) compiled.set(source, new RegExp(source, "i"));
    const cells = compiled.get(source)?.exec(text)?.groups;
    if (cells) return cells;
  }
  return null;
}

const LABEL =
  /\b(hd|hit dice|hp(?=\.?:? ?\d)|ac|atk|attack|bab|ab|dmg|damage|shock|move|mv|ml|morale|inst|skills?|skl|saves?|sv)\b\.?:?/gi;

/** Reads "Dock Enforcer: HD 2, AC 13, Atk +3 x2". */
export function labelledCells(line: string): Cells | null {
  const start = line.length > MAX_TEXT ? -1 : line.search(/\b(hd|hit dice|hp|ac)\b\.?:? ?\d/i);
  if (start < 0) return null;
  // A sentence after the numbers may use their words, as in "Immune to morale checks".
  const [numbers = "", ...remarks] = line.slice(start).split(/(?<=[\d+)])\. (?=\p{L}+ \p{L})/u);
  const [, ...parts] = numbers.replace(/\/ ?ac ?/gi, "/").split(LABEL);
  const cells: Cells = {
    name: line
      .slice(0, start)
      .replace(/[\s:,;|(-]+$/, "")
      .replace(/^[\s|]+/, ""),
  };
  for (let index = 0; index < parts.length; index += 2) {
    const column = columnOf(parts[index] ?? "");
    if (column) cells[column] ??= (parts[index + 1] ?? "").replace(/^\s+|[\s,;|.]+$/g, "");
  }
  return Object.keys(cells).length > 2 ? { ...cells, remark: remarks.join(". ") } : null;
}
