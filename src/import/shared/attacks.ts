/** An NPC's attacks, from whichever of its cells describe them. */

import { BLANK_ATTACK, type PrintedAttack, rangesAsDice, readAttacks, spreadOver } from "./attack-text.js";
import { guess } from "./guesses.js";
import type { Column } from "./labels.js";
import type { PrintedNpc } from "./npc.js";
import { type ActorRecord, keep } from "./record.js";
import { numberIn } from "./values.js";
import { addWeapon, namesWeapon } from "./weapons.js";

export type Cells = Partial<Record<Column, string>>;

export const PLAIN_NUMBER = /^[-+]? ?\d{1,3}([.,]0+)?$/;

const BY_WEAPON = /^(by )?(weapon|wpn)\.?$|^unarmed$/i;

function shockIn({ shock = "", shockAc = "" }: Cells): { damage: number; ac: number } {
  const [, points = "0", against = ""] = /^(\d{1,3})(?:\s*\/\s*(?:ac)?\s*(\d{1,2}|-))?/i.exec(shock) ?? [];
  return {
    damage: Number(points),
    ac: against === "-" ? 99 : Math.max(0, Math.round(Number(against) || (numberIn(shockAc) ?? 0))),
  };
}

const plainIn = (cell = ""): number | null => (PLAIN_NUMBER.test(cell) ? numberIn(cell) : null);
const attacksIn = (cell = ""): PrintedAttack[] => (plainIn(cell) === null ? readAttacks(cell) : []);
const bonusesOf = (attacks: readonly PrintedAttack[]): number[] => attacks.flatMap(({ bonus }) => bonus ?? []);

const isDescribed = ({ name, formulas }: PrintedAttack): boolean => name !== "" || formulas.length > 0;
const isWeapon = ({ name, formulas }: PrintedAttack): boolean => formulas.length > 0 || namesWeapon(name);
/** Everyone has this attack, so it needs no item. */
const isBareHanded = ({ name, formulas }: PrintedAttack): boolean => /^unarmed$/i.test(name) && formulas.length === 0;

/** Bonuses that stand alone and differ, as in "Atk +5/+3", go to the attacks in their order. */
function withBonuses(attacks: PrintedAttack[], bonuses: readonly number[]): PrintedAttack[] {
  if (new Set(bonuses).size <= 1) return attacks;
  const given = bonuses.map((bonus, index) => ({
    ...(attacks[index] ?? attacks.at(-1) ?? BLANK_ATTACK),
    bonus: attacks[index]?.bonus ?? bonus,
  }));
  return [...given, ...attacks.slice(given.length)];
}

/** A single damage is for every attack of a series, or for each attack that it has a formula for. */
function damageForEach(attacks: readonly PrintedAttack[], dealt: PrintedAttack[]): PrintedAttack[] {
  const [only, ...more] = dealt;
  if (!only || more.length > 0 || attacks.some(({ formulas }) => formulas.length > 0)) return dealt;
  const isSeries = new Set(attacks.map(({ name }) => name)).size === 1;
  return isSeries || (attacks.length > 1 && only.formulas.length === attacks.length)
    ? spreadOver(attacks.length, only)
    : dealt;
}

/** Each damage goes with the attack in its place, unless that has dice of its own or is another weapon. */
function withDamage(attacks: readonly PrintedAttack[], dealt: readonly PrintedAttack[]): PrintedAttack[] {
  const partners = attacks.map(({ name, formulas }, index) => {
    const damage = dealt[index];
    const isAnother = index > 0 && name && damage?.name && name.toLowerCase() !== damage.name.toLowerCase();
    return formulas.length > 0 || isAnother ? undefined : damage;
  });
  const armed = attacks.map((attack, index) => {
    const { name, formulas } = partners[index] ?? attack;
    return { ...attack, name: attack.name || name, formulas };
  });
  // A signed number beside the damage is no bonus to hit.
  return [...armed, ...dealt.filter((one) => !partners.includes(one)).map((one) => ({ ...one, bonus: null }))];
}

/** What the cells say, sorted. The first of `bonuses` and of `counts` is the NPC's own. */
function printedIn(cells: Cells) {
  const named = [cells.weapon, cells.attack, cells.attacks].flatMap(attacksIn);
  const afterDamage = attacksIn(rangesAsDice(cells.damage ?? ""));
  // After the first, what follows the damage may be a remark, such as "regenerates".
  const dealt = afterDamage.filter((part, index) => index === 0 || isWeapon(part));
  const alone = bonusesOf(named.filter((one) => !isDescribed(one)));
  const general = [plainIn(cells.attack) ?? [], alone].flat();
  const attacks = withBonuses(named.filter(isDescribed), alone);
  const weapons = withDamage(attacks, damageForEach(attacks, dealt));
  const flat = plainIn(cells.damage);
  return {
    weapons: flat !== null && weapons.length === 0 ? [BLANK_ATTACK] : weapons,
    afterDamage,
    flat,
    bonuses: [...general, ...bonusesOf(named)],
    counts: [plainIn(cells.attacks), ...[...named, ...dealt].map(({ times }) => times)].filter((one) => one !== null),
    // Beside "Atk +3", the number of "Weapon: Sword +1" may be its total, or may be on top of that.
    doubtfulWeapons: general.length > 0 ? attacksIn(cells.weapon).filter(isDescribed).length : 0,
  };
}

type Printed = ReturnType<typeof printedIn>;

/** Our NPCs have one count of attacks, and a weapon one name and one formula. */
function saysMore({ weapons, afterDamage, flat, bonuses, counts }: Printed): boolean {
  const names = weapons.map(({ name }) => name.toLowerCase());
  const isLeftOut = ({ name }: PrintedAttack) => name && !BY_WEAPON.test(name) && !names.includes(name.toLowerCase());
  const isSpare = (dice: string) => !weapons.some(({ formulas }) => formulas.length === 1 && formulas[0] === dice);
  const placed = [bonuses[0], ...bonusesOf(weapons.filter((one) => !isBareHanded(one)))];
  return (
    afterDamage.some((part, index) => isLeftOut(part) || (index > 0 && (!isWeapon(part) || part.bonus !== null))) ||
    bonuses.some((bonus) => !placed.includes(bonus)) ||
    counts.some((count) => count !== counts[0] || count > 10) ||
    [...weapons, ...afterDamage].some(({ formulas }) => formulas.slice(1).some(isSpare)) ||
    (flat !== null && Boolean(weapons[0]?.formulas.length))
  );
}

function addWeapons(record: ActorRecord, printed: Printed, shock: ReturnType<typeof shockIn>): void {
  const [attackBonus = 0] = printed.bonuses;
  for (const [index, attack] of printed.weapons.entries()) {
    if (isBareHanded(attack)) continue;
    const toHit = attack.bonus === null ? undefined : attack.bonus - attackBonus;
    addWeapon(record, {
      name: BY_WEAPON.test(attack.name) ? "" : attack.name,
      damage: attack.formulas[0] ?? (index === 0 ? `${printed.flat ?? ""}` : ""),
      toHit,
      ...(index === 0 && { skill: shock.damage > 0 ? "stab" : undefined, system: { shock } }),
    });
    if (toHit && index < printed.doubtfulWeapons) guess(record, "toHit", toHit, record.items.at(-1));
  }
}

/** Adds the weapons that the cells name or give dice for, and returns the numbers that were written beside them. */
export function addAttacks(record: ActorRecord, cells: Cells): Pick<PrintedNpc, "attack" | "attacks" | "damageBonus"> {
  const printed = printedIn(cells);
  const shock = shockIn(cells);
  addWeapons(record, printed, shock);
  if (saysMore(printed) || (shock.damage > 0 && record.items.length === 0))
    for (const column of ["weapon", "attack", "attacks", "damage", "shock"] as const)
      keep(record, column, cells[column] ?? "");
  const { bonuses, counts, afterDamage } = printed;
  return { attack: bonuses[0] ?? null, attacks: counts[0] ?? null, damageBonus: afterDamage[0]?.bonus ?? null };
}
