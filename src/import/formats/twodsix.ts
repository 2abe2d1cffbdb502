/** Actors exported from the twodsix system. */

import { ourSkill } from "../../rules/skill-names.js";
import { characteristicDm } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { sum } from "../../rules/modifiers.js";
import { NPC_HIT_DIE } from "../../rules/people.js";
import { COMBAT_SKILLS } from "../../rules/skills.js";
import { isHarmless } from "../../rules/weapons.js";
import { addAbility } from "../shared/abilities.js";
import { acFromArmour, setTraveller, techLevel } from "../shared/cepheus.js";
import { addHold, guessVehicle, hullClassByTons, setHull, setShipHull } from "../shared/craft.js";
import { setCredits } from "../shared/credits.js";
import { roleByName } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { setNpcNumbers } from "../shared/npc.js";
import { addPrintedAbilities } from "../shared/printed-abilities.js";
import { type ActorRecord, type Data, type ItemRecord, keep, newRecord } from "../shared/record.js";
import { isOwnSkill, setSkills } from "../shared/skills.js";
import { keepUnread, type Machinery } from "../shared/unread.js";
import {
  at,
  classify,
  countAt,
  isData,
  listAt,
  numberAt,
  numberIn,
  peekAt,
  siblingAt,
  systemOf,
  textAt,
  wholeAt,
} from "../shared/values.js";
import { addWeapon, safeFormula } from "../shared/weapons.js";

const SCORES = ["strength", "dexterity", "endurance", "intelligence", "education", "socialStanding"];
const GEAR_TYPES = ["equipment", "tool", "junk", "storage", "consumable", "computer"];
const POWER_TYPES = ["psiAbility", "spell"];
const TRAIT_TYPES = ["trait", "species"];
const MACHINERY: Machinery = {
  paths:
    /^(name$|type$|priorType|untrainedSkill|skill$|consumables|useConsumableForAttack|customCT|pdfReference|docReference|hits\.|encumbrance\.|conditions\.|weightStats\.|reqPower\.|crewLabel\.|shipPositionActorIds|characteristics\.\w+\.(key|mod|current|\w*[lL]abel)$|(primary|secondary)Armor\.value|systemStatus\.)|\.label$/,
  defaults:
    "age.value=18 heroPoints=2 units=m speedUnits=km/h rangeUnits=km status=operational pricingBasis=perUnit difficulty=Average stamina.value=7 lifeblood.value=7 alternative1.value=7 alternative2.value=7 alternative3.value=7 quantity=1".split(
      " ",
    ),
};

const skillsIn = (items: Data[]) =>
  items
    .filter((item) => item.type === "skills" && !at(item, "flags.twodsix.untrainedSkill"))
    .map((skill) => ({ name: textAt(skill, "name"), level: wholeAt(systemOf(skill), "value", -3) }));

/** "10/50", "50m/200m" or "1 km". Anything else is no range, which limits nothing. */
function rangeIn(text: string): { normal: number; max: number } {
  const metres = (part: string) =>
    Math.max(0, Math.round((numberIn(part) ?? 0) * (/km/i.test(/m/i.test(part) ? part : text) ? 1000 : 1)));
  const [normal = 0, max = normal] = /^\s*[\d.]/.test(text) ? text.split("/", 2).map(metres) : [];
  return { normal, max };
}

/** The name of the skill on the sheet that a weapon points at, by its id or else by its name. */
function linkedSkillOf(system: unknown, siblings: Data[]): string | undefined {
  const associated = textAt(system, "associatedSkillName");
  const links = [siblingAt(system, "skill", siblings), associated && siblings.find(({ name }) => name === associated)];
  return skillsIn(links.filter(isData))[0]?.name;
}

/** These are only looked at, so that all that they say still reaches the notes. */
const mountingOf = (system: unknown): string =>
  ["shipWeaponType", "weaponType", "features", "traits"]
    .flatMap((path) => peekAt(system, path))
    .filter((text) => typeof text === "string")
    .join();

function weapon(record: ActorRecord, name: string, system: unknown, facts: Data, siblings: Data[]): void {
  const linkedSkill = linkedSkillOf(system, siblings);
  const linked = ourSkill(linkedSkill ?? textAt(system, "associatedSkillName"));
  const rangeText = `${textAt(system, "range")} ${textAt(system, "rangeBand")}`;
  const range = rangeIn(textAt(system, "range"));
  if (!/^(melee|reach|none|k?m|[\W\d])*$/i.test(rangeText)) keep(record, name, rangeText.trim());
  const skill = isOneOf(COMBAT_SKILLS, linked)
    ? linked
    : /melee|reach|close quarters/i.test(rangeText)
      ? "stab"
      : undefined;
  const magazine = countAt(system, "magazineSize");
  const ammo = magazine > 0 && { ammo: { kind: /laser|plasma|fusion/i.test(name) ? "cell" : "bullets", magazine } };
  const automatic = textAt(system, "rateOfFire")
    .split("/")
    .some((rate) => Number(rate) >= 3);
  const bonus = wholeAt(system, "damageBonus");
  addWeapon(record, {
    name,
    skill,
    linkedSkill,
    description: textAt(system, "description"),
    mounting: mountingOf(system),
    traits: [automatic && "burst"],
    toHit: wholeAt(system, "skillModifier") || undefined,
    damage: `${textAt(system, "damage")}${bonus ? `+${bonus}` : ""}`,
    weaponClass: record.type === "starship" && at(system, "subtype") === "armament" ? "shipGun" : undefined,
    system: {
      ...facts,
      ...ammo,
      ap: countAt(system, "armorPiercing"),
      range,
    },
  });
}

const descriptionOf = (system: unknown): string => textAt(system, "description") || textAt(system, "shortdescr");

function power(record: ActorRecord, name: string, system: unknown): void {
  const damage = textAt(system, "damage");
  const dice = safeFormula(damage);
  if (!dice) keep(record, name, damage);
  addAbility(record, {
    name,
    description: descriptionOf(system),
    isPower: true,
    system: dice && !isHarmless(dice) ? { dice, deals: "damage" } : {},
  });
}

function addItem(record: ActorRecord, item: Data, siblings: Data[]): void {
  const type = textAt(item, "type");
  const system = systemOf(item);
  const name = textAt(item, "name").slice(0, 200) || type;
  const description = textAt(system, "description");
  const subtype = textAt(system, "subtype");
  const quantity = countAt(system, "quantity", 1);
  const facts = {
    quantity,
    price: Math.max(0, numberAt(system, "price")),
    tl: techLevel(countAt(system, "techLevel", 8)),
    readied: at(system, "equipped") === "equipped",
  };
  const add = (kind: ItemRecord["type"], own: Data) =>
    record.items[record.items.push({ name, type: kind, description, system: own }) - 1];

  if (type === "weapon" || subtype === "armament") return weapon(record, name, system, facts, siblings);
  if (type === "armor") return guess(record, "ac", acFromArmour(numberAt(system, "armor")), add("armor", facts));
  if (type === "component" && record.type === "starship") {
    if (subtype !== "cargo") return void add("fitting", { quantity });
    keep(record, name, description);
    const lot = { name, amount: Math.max(0, numberAt(system, "weight", 1)) * quantity };
    return void (record.system.cargo = { ...(record.system.cargo as Data), [`lot${siblings.indexOf(item)}`]: lot });
  }
  if (POWER_TYPES.includes(type)) return power(record, name, system);
  if (TRAIT_TYPES.includes(type)) return addAbility(record, { name, description: descriptionOf(system) });
  if (GEAR_TYPES.includes(type) || type === "component")
    add("gear", { ...facts, ...roleByName(name), encumbrance: numberAt(system, "weight") >= 1 ? 1 : 0 });
  else keep(record, name, description || type);
}

/** The number in `financeValues`, or else the text in `finances` that came before it. */
const financeAt = (system: unknown, key: string): number =>
  ["financeValues", "finances"].map((group) => wholeAt(system, `${group}.${key}`)).find(Boolean) ?? 0;

const setFinances = (record: ActorRecord, system: unknown): void =>
  setCredits(record, financeAt(system, "cash"), financeAt(system, "debt"));

function traveller(record: ActorRecord, system: unknown, items: Data[]): void {
  const wounds = sum(SCORES.slice(0, 3).map((key) => countAt(system, `characteristics.${key}.damage`)));
  setTraveller(
    record,
    SCORES.map((key) => wholeAt(system, `characteristics.${key}.value`, 7)),
    wounds,
  );
  for (const key of SCORES)
    if (countAt(system, `characteristics.${key}.damage`) > 0)
      keep(record, `${key} damage`, textAt(system, `characteristics.${key}.damage`));
  setFinances(record, system);
  setSkills(record, skillsIn(items));
}

/** An animal or a robot. */
function creature(record: ActorRecord, system: unknown, items: Data[]): void {
  const hits =
    countAt(system, "hits.max") ||
    sum(SCORES.slice(0, 3).map((key) => countAt(system, `characteristics.${key}.value`, 7)));
  const skills = skillsIn(items).filter(({ level }) => level >= 0);
  const skill = Math.max(0, ...skills.map(({ level }) => level));
  const attack = skill + characteristicDm(countAt(system, "characteristics.dexterity.value", 7));
  const unknown = { attacks: null, damageBonus: null, morale: null, save: null, hp: null };
  setNpcNumbers(record, {
    ...unknown,
    hitDice: `${Math.ceil((hits * 2) / (NPC_HIT_DIE + 1))}`,
    ac: acFromArmour(numberAt(system, "primaryArmor.value")),
    attack,
    skill,
    move: countAt(system, "movement.walk") || null,
  });
  record.guesses.length = 0;
  guess(record, "hp", Math.max(1, hits));
  for (const key of ["baseAc", "attackBonus", "skillDm"] as const) guess(record, key, Number(record.system[key]));
  for (const { name, level } of skills) keep(record, name, `${level}`);
}

function vehicle(record: ActorRecord, system: unknown): void {
  const tl = techLevel(countAt(system, "techLevel", 8));
  const stated = countAt(system, "damageStats.armor.max") || countAt(system, "damageStats.armor.value");
  const labelled = classify(textAt(system, "damageStats.armorLabel"), [
    ["12", /heavy/i],
    ["8", /medium/i],
    ["4", /light/i],
  ] as const);
  keep(record, "armor", textAt(system, "damageStats.armorLabel"));
  const operators = countAt(system, "crew.operators", 1);
  Object.assign(record.system, {
    tl,
    dr: stated,
    cost: countAt(system, "cost"),
    crew: { min: operators, max: operators + countAt(system, "crew.passengers") },
  });
  const body = (part: string) =>
    countAt(system, `damageStats.hull.${part}`) + countAt(system, `damageStats.structure.${part}`);
  setHull(record, body("value"), body("max"), labelled === "12" ? 40 : 20);
  if (stated === 0) guess(record, "dr", Number(labelled ?? 0));
  guess(record, "baseAc", 10);
  guessVehicle(record, tl);
  const fields = ["traits", "features"].map((label) => ({ label, value: textAt(system, label) }));
  addPrintedAbilities(record, fields);
  for (const { label, value } of fields) keep(record, label, value);
}

function ship(record: ActorRecord, system: unknown): void {
  const hullClass = hullClassByTons(countAt(system, "shipStats.mass.max") || 100);
  setShipHull(record, hullClass, countAt(system, "shipStats.hull.value"), countAt(system, "shipStats.hull.max"));
  guess(record, "hullClass", hullClass);
  guess(record, "baseAc", 14);
  Object.assign(record.system, {
    tl: techLevel(countAt(system, "techLevel", 9)),
    dr: countAt(system, "shipStats.armor.value"),
    speed: wholeAt(system, "shipStats.drives.mDrive.rating"),
    jumpRating: countAt(system, "shipStats.drives.jDrive.rating"),
    cost: Math.max(0, Math.round(numberAt(system, "shipValue") * 1e6)),
  });
  setFinances(record, system);
  addHold(record, hullClass, numberAt(system, "weightStats.cargo"));
}

const TYPES = new Map([
  ["traveller", { type: "character", read: traveller }],
  ["animal", { type: "npc", read: creature }],
  ["robot", { type: "npc", read: creature }],
  ["vehicle", { type: "vehicle", read: vehicle }],
  ["ship", { type: "starship", read: ship }],
] as const);

export const looksLikeTwodsix = (document: Data): boolean =>
  isOneOf(["traveller", "animal", "robot", "space-object", "world"], document.type) ||
  ["shipStats", "damageStats", "techLevel"].some((key) => peekAt(systemOf(document), key) !== undefined);

/** Null for a type that is out of play. */
export function readTwodsix(document: Data, name: string): ActorRecord | null {
  const [, kind] = [...TYPES].find(([type]) => type === document.type) ?? [];
  if (!kind) return null;
  const record = newRecord("twodsix", kind.type, name);
  const system = systemOf(document);
  const items = listAt(document, "items");
  kind.read(record, system, items);
  for (const item of items) if (item.type !== "skills") addItem(record, item, items);
  keepUnread(
    record,
    document,
    items.filter(
      (item) => item.type !== "skills" || skillsIn([item]).some(({ name, level }) => isOwnSkill(name, level)),
    ),
    MACHINERY,
  );
  return record;
}
