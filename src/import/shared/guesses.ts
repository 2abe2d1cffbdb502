/** What a source does not say is guessed, and can be changed in the preview. */

import { CHARACTERISTICS } from "../../rules/characteristics.js";
import type { CharacterClass } from "../../rules/classes.js";
import { cargoTons, defaultProtection, exact, type HullClass } from "../../rules/craft.js";
import type { WeaponClass } from "../../rules/damage.js";
import { isOneOf } from "../../rules/keys.js";
import { npcNumbers } from "../../rules/people.js";
import { fittingSkills } from "./fitting-skill.js";
import { likelyHitPoints, withHealth } from "./hit-dice.js";
import type { ActorRecord, Data, Guess, ItemRecord } from "./record.js";
import { applyHitDice } from "./rolled-hit-points.js";
import { type Uses, usesOf } from "./uses.js";
import { traitsOf } from "./values.js";

const CLASS_TRAITS = ["heavy", "demolition", "shipGun"];

function setWeaponClass(system: Data, weaponClass: WeaponClass): void {
  const traits = traitsOf(system);
  const tl = Number(system.tl ?? 3);
  const heavy = traits.includes("demolition") ? "demolition" : "heavy";
  const marks = { smallArms: [], heavyTl3: ["heavy"], heavyTl4: [heavy], shipGun: ["shipGun"] };
  system.traits = [...traits.filter((trait) => !CLASS_TRAITS.includes(trait)), ...marks[weaponClass]];
  if (weaponClass === "heavyTl3") system.tl = Math.min(tl, 3);
  if (weaponClass === "heavyTl4" && heavy === "heavy") system.tl = Math.max(tl, 4);
}

/** With no uses, they are not counted. */
function setUses(system: Data, per: Uses["per"], max: number): void {
  system.uses = max > 0 ? usesOf(per, max) : {};
}

/** Writes a guess into its record. */
export function applyGuess(record: ActorRecord, { key, value, item }: Guess): void {
  const about = item === undefined ? record : record.items[item];
  if (!about) return;
  const { system } = about;
  if (key === "toHit") return void Object.assign(about, { toHit: value });
  if (isOneOf(CHARACTERISTICS, key))
    return void Object.assign(Object(system.characteristics), { [key]: { score: value } });
  if (key === "usesPerScene" || key === "usesPerDay")
    return setUses(system, key === "usesPerDay" ? "day" : "scene", Number(value));
  if (key === "weaponClass") return setWeaponClass(system, value as WeaponClass);
  // A discipline cannot be used untrained. An NPC has one level for them all.
  if (key === "discipline" && record.type === "character")
    record.system.skills = { [value]: { level: 0 }, ...(record.system.skills as Data) };
  if (key === "hpFrom") return;
  if (key !== "hp") return void (system[key] = value);
  if (record.health !== undefined) return void (system.hp = withHealth(Number(value), record.health));
  const { max = 0, value: left = 0 }: { max?: number; value?: number } = system.hp ?? {};
  system.hp = { max: value, value: Math.max(0, Number(value) - (max - left)) };
}

export function guess(record: ActorRecord, key: Guess["key"], value: Guess["value"], item?: ItemRecord): void {
  const made = { key, value, ...(item && { item: record.items.lastIndexOf(item) }) };
  record.guesses.push(made);
  applyGuess(record, made);
}

/** Changes a guess that follows from another, unless the user has set it. */
function follow(record: ActorRecord, key: Guess["key"], value: Guess["value"]): void {
  const dependent = record.guesses.find((one) => one.key === key && one.item === undefined && !one.changed);
  if (dependent) applyGuess(record, Object.assign(dependent, { value }));
}

/** Gives each weapon the skill that suits it as it now is, unless the source or the user has named one. */
export function guessAttackSkills(record: ActorRecord): void {
  if (record.type !== "character") return;
  const earlier = record.guesses.filter(({ key }) => key === "attackSkill");
  for (const [weapon, value] of fittingSkills(record)) {
    const made = earlier.find(({ item = -1 }) => record.items[item] === weapon);
    if (made && !made.changed) applyGuess(record, Object.assign(made, { value }));
    else if (value && weapon.system.attackSkill === undefined) guess(record, "attackSkill", value, weapon);
  }
}

export const HULL_HP: Record<HullClass, number> = { fighter: 15, frigate: 25, cruiser: 60, capital: 100 };

function followHull(record: ActorRecord, before: HullClass, hullClass: HullClass): void {
  follow(record, "protection", defaultProtection(hullClass));
  follow(record, "hp", HULL_HP[hullClass]);
  for (const { nameKey, system } of record.items)
    if (nameKey === "cargoSpace") system.mass = exact(cargoTons(Number(system.mass), before) / cargoTons(1, hullClass));
}

/** Hit dice that have been rolled are counted again, unless the user has typed over them. */
export function followCharacter(record: ActorRecord, changed: Guess["key"]): void {
  if (changed === "hpFrom") delete record.rolled;
  const isTyped = record.guesses.some((one) => one.key === "hp" && one.changed);
  if (record.rolled && !isTyped) applyHitDice(record, record.rolled);
  else follow(record, "hp", likelyHitPoints(record));
}

/** Gives a guess the user's value, together with whatever was guessed from it. */
export function changeGuess(record: ActorRecord, changed: Guess, value: Guess["value"]): void {
  const { key, value: before } = changed;
  applyGuess(record, Object.assign(changed, { value, changed: true }));
  if (key === "hullClass") followHull(record, before as HullClass, value as HullClass);
  if (key === "skill" || key === "weaponClass") guessAttackSkills(record);
  if (record.type === "character") followCharacter(record, key);
  if (key !== "hitDice") return;
  for (const dependent of ["hp", "attackBonus", "skillDm"] as const)
    follow(record, dependent, npcNumbers(Number(value))[dependent]);
}

export function classNamed(text: string): CharacterClass {
  const [warrior, expert, psychic] = [/warrior/i, /expert/i, /psychic/i].map((part) => part.test(text));
  if (warrior) return psychic ? "warriorPsychic" : expert ? "warriorExpert" : "warrior";
  return psychic ? (expert ? "expertPsychic" : "psychic") : "expert";
}
