import { findDice, plainText } from "../../rules/formula.js";
import type { Column } from "./labels.js";
import type { PrintedNpc } from "./npc.js";
import { type ActorRecord, keep } from "./record.js";
import { numberIn } from "./values.js";
import { addWeapon, skillByName, soundsLikeWeapon } from "./weapons.js";

/** An NPC's attacks, from whichever of its cells describe them. */

export type Cells = Partial<Record<Column, string>>;

export const PLAIN_NUMBER = /^[-+]? ?\d{1,3}([.,]0+)?$/;

interface PrintedAttack {
  name: string;
  formulas: string[];
  /** The signed number, which is a bonus to hit unless it follows "weapon". */
  bonus: number | null;
  times: number | null;
}

const TIMES = /(?<!\p{L})[x×] ?(\d{1,2})(?!\d)|(?<![-+\d])(\d{1,2})(?: ?[x×](?!\p{L})|(?= \p{L}))/iu;
const BONUS = /[-+] ?\d{1,3}(?!\d)/;

/** "+8/+8" is two attacks. */
const REPEATED = /([-+]\d{1,3})((?: ?\/ ?\1(?!\d))+)/;

/** Old books print damage as a range, such as "2-12". */
const RANGE = /(?<![\w+-])([1-9]\d?) ?- ?(\d{1,2})(?![\w-])/g;

function rangeAsDice(range: string, from: string, to: string): string {
  const [low, high] = [Number(from), Number(to)];
  if (high <= low) return range;
  return high % low === 0 ? `${low}d${high / low}` : `1d${high - low + 1}+${low - 1}`;
}

function readAttack(text: string): PrintedAttack {
  const { formulas, rest } = findDice(
    text.replace(REPEATED, (_, bonus, more: string) => `${bonus} x${more.split("/").length}`),
  );
  const [bonus] = BONUS.exec(rest) ?? [];
  const unsigned = rest.replace(BONUS, " ");
  const [, after, before] = TIMES.exec(unsigned) ?? [];
  const name = unsigned.replace(TIMES, " ").replace(/\b(each|to hit|dmg|damage|attacks?)\b|[()/:]/gi, " ");
  return {
    name: plainText(name),
    formulas,
    bonus: numberIn(bonus?.replace(" ", "") ?? ""),
    times: numberIn(after ?? before ?? ""),
  };
}

/** Reads "+3 x2", "Bite (1d6)" or "Rifle +4 (1d10), Knife +2 (1d4)". */
const readAttacks = (cell: string): PrintedAttack[] =>
  cell
    .split(/(?:[,;]| or | and )(?![^(]*\))/i)
    .filter((part) => part.trim())
    .map(readAttack);

function shockIn({ shock = "", shockAc = "" }: Cells): { damage: number; ac: number } {
  const [, points = "0", against = ""] = /^(\d{1,3})(?:\s*\/\s*(?:ac)?\s*(\d{1,2}|-))?/i.exec(shock) ?? [];
  return {
    damage: Number(points),
    ac: against === "-" ? 99 : Math.max(0, Math.round(Number(against) || (numberIn(shockAc) ?? 0))),
  };
}

const BY_WEAPON = /^(by )?(weapon|wpn)\.?$|^unarmed$/i;

/** Adds the weapons that the cells name or give dice for, and returns the numbers that were written beside them. */
export function addAttacks(record: ActorRecord, cells: Cells): Pick<PrintedNpc, "attack" | "attacks" | "damageBonus"> {
  const plain = (column: Column) => (PLAIN_NUMBER.test(cells[column] ?? "") ? numberIn(cells[column] ?? "") : null);
  const parts = (column: Column, text = cells[column] ?? "") => (plain(column) === null ? readAttacks(text) : []);
  // After the first, what follows the damage may be a remark, such as "regenerates".
  const afterDamage = parts("damage", cells.damage?.replace(RANGE, rangeAsDice));
  const isWeapon = ({ name, formulas }: PrintedAttack) =>
    formulas.length > 0 || soundsLikeWeapon(name) || skillByName(name) !== "shoot";
  const [named, dealt] = [
    [...parts("weapon"), ...parts("attack"), ...parts("attacks")],
    afterDamage.filter((part, index) => index === 0 || isWeapon(part)),
  ];
  const described = named.filter(({ name, formulas }) => name || formulas.length > 0);
  const flat = plain("damage");
  const shock = shockIn(cells);

  // The first damage goes with the first attack, unless that has dice of its own.
  const [first, ...others] = described;
  const [damage, ...further] = dealt;
  const joined = first && damage && first.formulas.length === 0;
  const weapons = joined ? [{ ...first, formulas: damage.formulas }, ...others, ...further] : [...described, ...dealt];
  if (flat !== null && weapons.length === 0) weapons.push({ name: "", formulas: [], bonus: null, times: null });
  for (const [index, { name, formulas }] of weapons.entries()) {
    if (/^unarmed$/i.test(name) && formulas.length === 0) continue;
    const own = index === 0 && { skill: shock.damage > 0 ? ("stab" as const) : undefined, system: { shock } };
    addWeapon(record, {
      name: BY_WEAPON.test(name) ? "" : name,
      damage: formulas[0] ?? (index === 0 ? `${flat ?? ""}` : ""),
      ...own,
    });
  }

  const [bonuses, times] = [
    named.flatMap(({ bonus }) => bonus ?? []),
    [...named, ...dealt].flatMap((one) => one.times ?? []),
  ];
  const stated = (column: Column, found: number[]) => [
    ...(plain(column) === null ? [] : [plain(column) ?? 0]),
    ...found,
  ];
  const [attack, attacks] = [stated("attack", bonuses), stated("attacks", times)];
  // Our NPCs have one bonus and one count of attacks, and a weapon one name and one formula.
  const loses =
    dealt.length < afterDamage.length ||
    [attack, attacks].some((values) => new Set(values).size > 1) ||
    (attacks[0] ?? 0) > 10 ||
    [...named, ...dealt].some(({ formulas }) => formulas.length > 1) ||
    further.some(({ bonus }) => bonus !== null) ||
    (joined && damage.name !== "" && !BY_WEAPON.test(damage.name)) ||
    (flat !== null && weapons[0]?.formulas.length) ||
    (shock.damage > 0 && record.items.length === 0);
  for (const column of loses ? (["weapon", "attack", "attacks", "damage", "shock"] as const) : [])
    keep(record, column, cells[column] ?? "");
  return { attack: attack[0] ?? null, attacks: attacks[0] ?? null, damageBonus: damage?.bonus ?? null };
}
