/** Actors exported from the swnr system. */

import { CHARACTERISTICS, MAX_SCORE } from "../../rules/characteristics.js";
import { HULL_CLASSES } from "../../rules/craft.js";
import { byKey } from "../../rules/keys.js";
import { clamp, sum } from "../../rules/modifiers.js";
import { addHold, guessVehicle, setHull, setShipHull } from "../shared/craft.js";
import { setCredits } from "../shared/credits.js";
import { classNamed, guess } from "../shared/guesses.js";
import { averageHitPoints, HIGHEST_LEVEL } from "../shared/hit-dice.js";
import { setNpcNumbers } from "../shared/npc.js";
import { type ActorRecord, type Data, keep, newRecord } from "../shared/record.js";
import { isOwnSkill, setSkills } from "../shared/skills.js";
import { keepUnread, type Machinery } from "../shared/unread.js";
import { countAt, listAt, numberAt, optionalNumberAt, peekAt, systemOf, textAt, wholeAt } from "../shared/values.js";
import { addWeapon } from "../shared/weapons.js";
import { setNpcEffort } from "./swnr-effort.js";
import { addSwnrItems } from "./swnr-items.js";

const PLACEHOLDER_HP = 10;

const MACHINERY: Machinery = {
  paths:
    /^(pools\.[^.]+\.(value|cadence)$|effortCommitments|remember|roles|roleOrder|crewMembers|cyberdecks|tweak\.(show|modifiers|quickSkill)|favorite|showGMNotes|container(Id|\.isOpen)|ammo\.current|skill$|health_max_modified|level\.expToLevel|stats\.\w+\.(total|mod)$|notes\.\w+\.label|crew\.current|(power|mass|hardpoints|cargo|armor)\.value|consumptions\.(type|resourceName|subResource|usesCost|timing|cadence))/,
  defaults:
    "meleeAc=10 ab=1 meleeAb=1 speed=10 traumaTarget=6 hitDie=d6 condition=perfect quality=stock stat=dex type=ship type=base subType=psychic tl=4 reaction=unknown armorType=street range.normal=1 range.max=2 bundle.amount=1".split(
      " ",
    ),
};

const skillsIn = (items: Data[]) =>
  items
    .filter(({ type }) => type === "skill")
    .map((skill) => ({ name: textAt(skill, "name"), level: wholeAt(systemOf(skill), "rank", -1) }));

function character(record: ActorRecord, system: unknown, items: Data[]): void {
  const stat = (key: string, part: string, fallback = 0) => wholeAt(system, `stats.${key}.${part}`, fallback);
  const characteristics = byKey(CHARACTERISTICS, (key) => ({
    score: clamp(stat(key, "base", 9) + stat(key, "boost") + stat(key, "temp"), 0, MAX_SCORE),
  }));
  const level = clamp(wholeAt(system, "level.value", 1), 1, HIGHEST_LEVEL);
  Object.assign(record.system, {
    scale: "3d6",
    characteristics,
    level,
    xp: countAt(system, "level.exp"),
    boosts: Math.max(0, sum(CHARACTERISTICS.map((key) => stat(key, "boost")))),
    goal: textAt(system, "goals"),
    skillPoints: countAt(system, "unspentSkillPoints") + countAt(system, "unspentPsySkillPoints"),
    strain: { value: countAt(system, "systemStrain.value") },
  });
  const cash = wholeAt(system, "credits.carriedBase") + wholeAt(system, "credits.balance");
  setCredits(record, cash, wholeAt(system, "credits.debt"));
  guess(record, "class", classNamed(textAt(system, "class")));
  keep(record, "class", textAt(system, "class"));

  setHull(
    record,
    countAt(system, "health.value", PLACEHOLDER_HP),
    countAt(system, "health.max"),
    averageHitPoints(record),
  );
  for (const key of CHARACTERISTICS)
    if (stat(key, "bonus") + stat(key, "modModifier") !== 0)
      keep(record, `${key} bonus`, `${stat(key, "bonus") + stat(key, "modModifier")}`);
  if (wholeAt(system, "baseAc", 10) !== 10) keep(record, "baseAc", textAt(system, "baseAc"));
  setSkills(record, skillsIn(items));
}

function npc(record: ActorRecord, system: unknown, items: Data[]): void {
  const max = countAt(system, "health.max");
  const value = Math.min(max, countAt(system, "health.value", max));
  setNpcNumbers(record, {
    hitDice: textAt(system, "hitDice"),
    hp: max === 0 || (max === PLACEHOLDER_HP && value === max) ? null : { value, max },
    ac: optionalNumberAt(system, "baseAc"),
    attack: optionalNumberAt(system, "ab"),
    attacks: optionalNumberAt(system, "attacks.number"),
    damageBonus: optionalNumberAt(system, "attacks.bonusDamage"),
    move: optionalNumberAt(system, "speed"),
    morale: optionalNumberAt(system, "moralScore"),
    skill: optionalNumberAt(system, "skillBonus"),
    save: optionalNumberAt(system, "saves"),
  });
  const damage = textAt(system, "attacks.damage") || "d6";
  if (!/^\d+(d8?| ?hp)?$/i.test(textAt(system, "hitDice"))) keep(record, "hit dice", textAt(system, "hitDice"));
  for (const { name, level } of skillsIn(items)) if (level >= 0) keep(record, name, `${level}`);
  // "d6" is the default, which an NPC with real weapons has never had changed.
  if (damage === "d6" && items.some(({ type }) => type === "weapon")) return;
  const shock = { damage: countAt(system, "attacks.shock.dmg"), ac: countAt(system, "attacks.shock.ac") };
  addWeapon(record, {
    name: textAt(system, "attacks.name"),
    damage,
    skill: shock.damage > 0 ? "stab" : undefined,
    system: { shock },
  });
}

function craft(record: ActorRecord, system: unknown, items: Data[]): void {
  const crew = { min: countAt(system, "crew.min", 1), max: countAt(system, "crew.max", 1) };
  const tl = countAt(system, "tl", 4);
  const dr = countAt(system, "armor.max") || countAt(system, "armor.value");
  Object.assign(record.system, {
    baseAc: wholeAt(system, "ac", 10),
    dr,
    speed: wholeAt(system, "speed"),
    cost: countAt(system, "cost"),
    tl,
    crew,
  });
  const value = countAt(system, "health.value", PLACEHOLDER_HP);
  const max = countAt(system, "health.max");
  const lots = listAt(system, "cargoCarried").map((lot) => ({
    name: textAt(lot, "name"),
    amount: Math.max(0, numberAt(lot, "value")),
  }));
  if (record.type === "vehicle") {
    record.system.mounts = countAt(system, "hardpoints.max");
    setHull(record, value, max, 20);
    guessVehicle(record, tl);
    for (const { name, amount } of lots) keep(record, name, `${amount}`);
    return;
  }
  const hullClass = HULL_CLASSES.find((key) => key === textAt(system, "shipClass").toLowerCase());
  setShipHull(record, hullClass ?? "frigate", value, max);
  if (!hullClass) {
    guess(record, "hullClass", "frigate");
    keep(record, "ship class", textAt(system, "shipClass"));
  }
  Object.assign(
    record.system,
    byKey(["power", "mass", "hardpoints"], (key) => countAt(system, `${key}.max`)),
    {
      crewBonus: wholeAt(system, "crewSkillBonus"),
      credits: countAt(system, "creditPool"),
      jumpRating: countAt(system, "spikeDrive.max") || null,
      cargo: Object.fromEntries(lots.map((lot, index) => [`lot${index}`, lot])),
    },
  );

  if (!items.some((item) => /^cargo space/i.test(textAt(item, "name"))))
    addHold(record, hullClass ?? "frigate", countAt(system, "cargo.max"));
}

const TYPES = new Map([
  ["character", { type: "character", read: character }],
  ["npc", { type: "npc", read: npc }],
  ["vehicle", { type: "vehicle", read: craft }],
  ["ship", { type: "starship", read: craft }],
] as const);

export const looksLikeSwnr = (system: unknown): boolean =>
  ["health", "stats", "hitDice", "shipClass", "moralScore", "baseAc"].some((key) => peekAt(system, key) !== undefined);

/** Null for a type that is out of play. */
export function readSwnr(document: Data, name: string): ActorRecord | null {
  const [, kind] = [...TYPES].find(([type]) => type === document.type) ?? [];
  if (!kind) return null;
  const record = newRecord("swnr", kind.type, name);
  const system = systemOf(document);
  const items = listAt(document, "items");
  kind.read(record, system, items);
  addSwnrItems(record, items);
  if (record.type === "npc") setNpcEffort(record, system);
  keepUnread(
    record,
    document,
    items.filter(
      (item) => item.type !== "skill" || isOwnSkill(textAt(item, "name"), wholeAt(systemOf(item), "rank", -1)),
    ),
    MACHINERY,
  );
  return record;
}
