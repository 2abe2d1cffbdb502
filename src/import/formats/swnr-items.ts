import { HULL_CLASSES } from "../../rules/craft.js";
import { isOneOf } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { SAVES } from "../../rules/saves.js";
import { COMBAT_SKILLS, DISCIPLINES, MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { roleByName } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { type ActorRecord, type Data, type ItemRecord, keep } from "../shared/record.js";
import { ourSkill } from "../shared/skills.js";
import { at, countAt, listAt, numberAt, systemOf, textAt, wholeAt } from "../shared/values.js";
import { addWeapon, safeFormula, skillByName } from "../shared/weapons.js";

const AMMO = new Map([
  ["ammo", "bullets"],
  ["typeAPower", "cell"],
  ["typeBPower", "cell"],
  ["missile", "missile"],
]);
const COMMITS = new Map([
  ["scene", "scene"],
  ["day", "day"],
  ["commit", "held"],
]);

interface Source {
  name: string;
  system: unknown;
  description: string;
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
  const linked = ourSkill(
    textAt(
      siblings.find(({ _id }) => _id === at(system, "skill")),
      "name",
    ),
  );
  const [normal, max] = [countAt(system, "range.normal"), countAt(system, "range.max")];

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

function power(record: ActorRecord, { name, system, description }: Source): void {
  const discipline = DISCIPLINES.find((key) => key === textAt(system, "source").toLowerCase());
  if (record.type !== "character" || (textAt(system, "subType") || "psychic") !== "psychic")
    return keep(record, name, `${description} ${textAt(system, "source")}`.trim() || "power");
  const cadence = textAt(
    listAt(system, "consumptions").find(({ type }) => type === "poolResource"),
    "cadence",
  );
  const dice = safeFormula(textAt(system, "roll")) ?? "";
  if (!dice) keep(record, name, textAt(system, "roll"));
  const deals = dice ? (discipline === "biopsionics" ? "healing" : "damage") : "nothing";
  const save = SAVES.find((key) => key === at(system, "save")) ?? "";
  const level = clamp(countAt(system, "level", 1), 0, MAX_SKILL_LEVEL);
  const technique: ItemRecord = {
    name,
    type: "technique",
    description,
    system: {
      discipline,
      level,
      commit: COMMITS.get(cadence) ?? (Array.isArray(at(system, "consumptions")) ? "none" : "scene"),
      strain: countAt(
        listAt(system, "consumptions").find(({ type }) => type === "systemStrain"),
        "usesCost",
      ),
      dice,
      deals,
      save,
    },
  };
  record.items.push(technique);
  if (discipline) return;
  guess(record, "discipline", "metapsionics", technique);
  keep(record, name, textAt(system, "source"));
}

function focus(record: ActorRecord, { name, system, description }: Source): void {
  if (record.type !== "character" || (textAt(system, "type") || "focus") !== "focus")
    return keep(record, name, description || "feature");
  record.items.push({
    name,
    type: "focus",
    description,
    system: { slug: name.toLowerCase().replace(/\W+/g, "-"), level: clamp(countAt(system, "level", 1), 1, 2) },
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
    armor: armour,
    item: gear,
  }),
);

export function addSwnrItems(record: ActorRecord, siblings: Data[]): void {
  for (const item of siblings.filter(({ type }) => type !== "skill")) {
    const [type, system] = [textAt(item, "type"), systemOf(item)];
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
