import { ourSkill } from "../../rules/skill-names.js";
import { HULL_CLASSES } from "../../rules/craft.js";
import { isOneOf } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { COMBAT_SKILLS } from "../../rules/skills.js";
import { roleByName } from "../shared/gear.js";
import { type ActorRecord, type Data, keep } from "../shared/record.js";
import { at, countAt, numberAt, siblingAt, systemOf, textAt, wholeAt } from "../shared/values.js";
import { addWeapon, skillByName } from "../shared/weapons.js";
import { type Described, feature, focus, power } from "./swnr-powers.js";

const AMMO = new Map([
  ["ammo", "bullets"],
  ["typeAPower", "cell"],
  ["typeBPower", "cell"],
  ["missile", "missile"],
]);

interface Source extends Described {
  siblings: Data[];
}

const carried = (system: unknown): Data => ({
  quantity: countAt(system, "quantity", 1),
  // "other" is gear that is kept somewhere else.
  encumbrance: at(system, "location") === "other" ? 0 : countAt(system, "encumbrance", 1),
  price: countAt(system, "cost"),
  tl: countAt(system, "tl", 3),
  bundled: at(system, "bundle.bundled") === true,
  readied: at(system, "location") === "readied",
});

function magazineOf(system: unknown): Data {
  const magazine = Math.max(1, countAt(system, "ammo.max", 10));
  return {
    kind: AMMO.get(textAt(system, "ammo.type")) ?? "none",
    magazine,
    spent: clamp(magazine - countAt(system, "ammo.value", magazine), 0, magazine),
  };
}

/** A bonus of 0 is only the default, and leaves a weapon to our rules. */
const toHitOf = (system: unknown): number | undefined => wholeAt(system, "ab") || undefined;

function weapon(record: ActorRecord, { name, system, description, siblings }: Source): void {
  const linkedSkill = textAt(siblingAt(system, "skill", siblings), "name");
  const linked = ourSkill(linkedSkill);
  const normal = countAt(system, "range.normal");
  const max = countAt(system, "range.max");

  const melee = at(system, "isMelee") === true || countAt(system, "shock.dmg") > 0;
  const ammo = magazineOf(system);
  const evident = melee
    ? skillByName(name) === "punch"
      ? "punch"
      : "stab"
    : ammo.kind === "none"
      ? undefined
      : "shoot";
  const skill = isOneOf(COMBAT_SKILLS, linked) ? linked : evident;
  const traits = [
    at(system, "ammo.burst") === true && "burst",
    at(system, "isNonLethal") === true && "nonLethal",
    at(system, "isTwoHanded") === true && "twoHanded",
  ];
  // The default range of 1/2 stands for arm's length.
  const range = max > 2 ? { normal, max } : { normal: 0, max: 0 };
  const shock = { damage: countAt(system, "shock.dmg"), ac: countAt(system, "shock.ac") };
  addWeapon(record, {
    name,
    description,
    skill,
    linkedSkill,
    traits,
    toHit: toHitOf(system),
    damage: textAt(system, "damage"),
    system: { ...carried(system), range, shock, ammo },
  });
}

const minClassOf = (system: unknown) => HULL_CLASSES.find((key) => key === at(system, "minClass")) ?? "fighter";

function shipWeapon(record: ActorRecord, { name, system, description }: Source): void {
  const qualities = textAt(system, "qualities");
  const mount = {
    only: true,
    power: countAt(system, "power"),
    mass: countAt(system, "mass"),
    hardpoints: countAt(system, "hardpoint", 1),
    minClass: minClassOf(system),
  };
  const facts = {
    ap: Number(/\bAP\s*(\d{1,3})/i.exec(qualities)?.[1] ?? 0),
    price: countAt(system, "cost"),
    tl: countAt(system, "tl", 4),
    mount,
  };
  const weaponClass = record.type === "starship" ? "shipGun" : undefined;
  addWeapon(record, {
    name,
    description: `${description}<p>${qualities}</p>`,
    skill: "shoot",
    mounting: qualities,
    weaponClass,
    toHit: toHitOf(system),
    damage: textAt(system, "damage"),
    system: facts,
  });
}

function fitting(record: ActorRecord, { name, system, description }: Source): void {
  const text = `${description}<p>${textAt(system, "effect")}</p>`;
  if (record.type !== "starship")
    return void record.items.push({
      name,
      type: "gear",
      description: text,
      system: { price: countAt(system, "cost"), encumbrance: 0 },
    });
  const figures = Object.fromEntries(["cost", "power", "mass"].map((key) => [key, Math.max(0, numberAt(system, key))]));
  const scales = {
    scalesCost: at(system, "costMultiplier") === true,
    scalesPower: at(system, "powerMultiplier") === true,
    scalesMass: at(system, "massMultiplier") === true,
  };
  const gives = { holdPercent: /^cargo space/i.test(name) ? 100 : 0 };
  record.items.push({
    name,
    type: "fitting",
    description: text,
    system: { ...figures, ...scales, minClass: minClassOf(system), gives },
  });
}

function armour(record: ActorRecord, { name, system, description }: Source): void {
  const worn = at(system, "use") === true && at(system, "location") === "readied";
  // An NPC's stated AC is its whole AC, whatever it wears.
  const own = {
    ac: countAt(system, "ac", 10),
    kind: at(system, "shield") === true ? "shield" : "street",
    readied: worn && record.type === "character",
  };
  record.items.push({ name, type: "armor", description, system: { ...carried(system), ...own } });
}

const gear = (record: ActorRecord, { name, system, description }: Source): void =>
  void record.items.push({ name, type: "gear", description, system: { ...carried(system), ...roleByName(name) } });

const READERS = new Map(
  Object.entries({
    weapon,
    shipWeapon,
    shipFitting: fitting,
    shipDefense: fitting,
    power,
    feature: focus,
    focus,
    edge: feature,
    class: feature,
    armor: armour,
    item: gear,
  }),
);

export function addSwnrItems(record: ActorRecord, siblings: Data[]): void {
  for (const item of siblings.filter(({ type }) => type !== "skill")) {
    const type = textAt(item, "type");
    const system = systemOf(item);
    const source = {
      name: textAt(item, "name").slice(0, 200) || type,
      system,
      description: textAt(system, "description"),
      siblings,
    };
    const read = READERS.get(type);
    if (read) read(record, source);
    else keep(record, source.name, source.description || type);
  }
}
