import { skillName } from "../../foundry/skills.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName, factsText, listText, saveName } from "../../foundry/text/labels.js";
import { ACTOR_TYPES, blockOf } from "../../import/formats/blocks.js";
import { HIT_POINT_SOURCES } from "../../import/shared/hit-dice.js";
import { MOST_EFFORT } from "../../import/shared/npc.js";
import { type ActorRecord, excerpt, type Guess, type ItemRecord } from "../../import/shared/record.js";
import { storedSkills } from "../../import/shared/skills.js";
import { at, numberAt, textAt, traitsOf } from "../../import/shared/values.js";
import { CHARACTERISTICS, MAX_SCORE, SCALES } from "../../rules/characteristics.js";
import { CLASSES } from "../../rules/classes.js";
import { HULL_CLASSES, VEHICLE_FRAMES } from "../../rules/craft.js";
import { PROTECTIONS, WEAPON_CLASSES } from "../../rules/damage.js";
import { byKey, isOneOf } from "../../rules/keys.js";
import { COMBAT_SKILLS, DISCIPLINES } from "../../rules/skills.js";
import { MOST_USES } from "../../rules/time.js";
import { choicesOf, type Field, optionsOf } from "../../ui/fields.js";
import type { ListRow, Section } from "../../ui/sections.js";
import { iconButton, present } from "../../ui/widgets.js";
import { actorName, itemName, textOf } from "./actions.js";
import { type HitPointsAction, hitPointsRow } from "./hit-points.js";

const CHOICES: Partial<Record<Guess["key"], readonly string[]>> = {
  class: CLASSES,
  protection: PROTECTIONS,
  hullClass: HULL_CLASSES,
  weaponClass: WEAPON_CLASSES,
  discipline: DISCIPLINES,
  skill: COMBAT_SKILLS,
  frame: VEHICLE_FRAMES,
  scale: SCALES,
  hpFrom: HIT_POINT_SOURCES,
};

/** The least and the most of a guessed number, where that is not any count. */
const LIMITS: Partial<Record<Guess["key"], { min?: number; max?: number }>> = {
  hp: { min: 1 },
  hitDice: { min: 1, max: 100 },
  attackBonus: {},
  skillDm: {},
  toHit: {},
  speed: {},
  statedEffort: { min: 0, max: MOST_EFFORT },
  ...byKey(["usesPerScene", "usesPerDay"], () => ({ min: 0, max: MOST_USES })),
  ...byKey(CHARACTERISTICS, () => ({ min: 0, max: MAX_SCORE })),
};
const LEFTOVER_LENGTH = 80;

export const guessName = (record: ActorRecord, { key, item }: Guess): string => {
  const about = item === undefined ? undefined : record.items[item];
  return factsText(
    about && itemName(about),
    isOneOf(CHARACTERISTICS, key) ? characteristicName(key) : t(`Import.guess.${key}`),
  );
};

const ownSkillName = (record: ActorRecord, key: string): string => skillName(key, storedSkills(record)[key]?.label);

/** What a blank `attackSkill` stands for. */
const usualSkillOf = ({ items }: ActorRecord, { item = -1 }: Guess): string => textAt(items[item]?.system, "skill");

export function guessText(record: ActorRecord, guess: Guess): string {
  const { key, value } = guess;
  if (key === "attackSkill") return ownSkillName(record, `${value}` || usualSkillOf(record, guess));
  if (!CHOICES[key]) return `${value}`;
  return key === "discipline" || key === "skill" ? skillName(`${value}`) : choiceName(key, `${value}`);
}

const choicesFor = (record: ActorRecord, guess: Guess): readonly string[] | undefined =>
  guess.key === "attackSkill"
    ? ["", ...Object.keys(storedSkills(record)).filter((key) => key !== usualSkillOf(record, guess))]
    : CHOICES[guess.key];

function guessField(record: ActorRecord, guess: Guess, key: string): Field<"guess"> {
  const base = { change: "guess" as const, key, label: guessName(record, guess), value: guess.value };
  const keys = choicesFor(record, guess);
  if (!keys)
    return guess.key === "damage"
      ? { ...base, type: "formula" }
      : { ...base, type: "whole", ...(LIMITS[guess.key] ?? { min: 0 }) };
  return {
    ...base,
    type: "select",
    options: optionsOf(
      choicesOf(keys, (value) => guessText(record, { ...guess, value })),
      guess.value,
    ),
  };
}

/** A weapon's guesses stand together, though its skill is guessed last. */
const guessFields = (record: ActorRecord, index: number): Field<"guess">[] =>
  [...record.guesses.entries()]
    .toSorted(([, a], [, b]) => (a.item ?? -1) - (b.item ?? -1))
    .map(([place, guess]) => guessField(record, guess, `${index}.${place}`));

const FIGURES = [
  "level",
  "hitDice",
  "baseAc",
  "dr",
  "speed",
  "jumpRating",
  "attackBonus",
  "damageBonus",
  "attacks",
  "skillDm",
  "saveBonus",
  "moraleDm",
  "statedEffort",
  "credits",
];

function numbersOf(record: ActorRecord): string {
  const { system } = record;
  const figure = (label: string, path: string) =>
    at(system, path) !== undefined && at(system, path) !== null && `${label} ${formatNumber(numberAt(system, path))}`;
  const skills = Object.keys(storedSkills(record)).map((key) =>
    figure(ownSkillName(record, key), `skills.${key}.level`),
  );
  return factsText(
    ...CHARACTERISTICS.map((key) => figure(characteristicName(key), `characteristics.${key}.score`)),
    figure(t("Sheet.hp"), "hp.max"),
    ...FIGURES.map((path) => figure(t(`Actor.FIELDS.${path}.label`), path)),
    ...skills,
    [system.goodAt]
      .flat()
      .filter((skill) => typeof skill === "string")
      .join(", "),
  );
}

/** An NPC's attack is shown with its total, as it was printed. */
const toHitText = ({ system }: ActorRecord, toHit: number): string =>
  t("Import.toHit", { bonus: signed(numberAt(system, "attackBonus") + toHit) });

function itemText(record: ActorRecord, item: ItemRecord): string {
  const { system, toHit } = item;
  const range = { normal: numberAt(system, "range.normal"), max: numberAt(system, "range.max") };
  const attackSkill = textAt(system, "attackSkill");
  const facts = present(
    textAt(system, "damage"),
    attackSkill && t("Import.withSkill", { skill: ownSkillName(record, attackSkill) }),
    toHit !== undefined && toHitText(record, toHit),
    range.max > 0 && t("Sheet.range", range),
    ...traitsOf(system).map((trait) => choiceName("trait", trait)),
    textAt(system, "ac") && t("Sheet.acValue", { ac: numberAt(system, "ac") }),
  );
  return facts.length > 0 ? `${itemName(item)} (${listText(facts)})` : itemName(item);
}

function abilityText(ability: ItemRecord): string {
  const { system, description = "" } = ability;
  const [per, dice, save] = ["uses.per", "dice", "save"].map((path) => textAt(system, path));
  return factsText(
    itemName(ability),
    per && t(`Import.uses.${per}`, { count: numberAt(system, "uses.max") }),
    dice && t("Card.deals.damage", { amount: dice }),
    save && t("Card.save", { save: saveName(save) }),
    excerpt(textOf(description)),
  );
}

type PreviewAction = "guess" | "type" | "leaveOut" | HitPointsAction;

const typeName = (type: string): string => game.i18n.localize(`TYPES.Actor.${type}`);

const typeField = ({ type }: ActorRecord, key: string): Field<"type"> => ({
  change: "type",
  key,
  type: "select",
  label: t("Import.readAs"),
  value: type,
  options: optionsOf(choicesOf(ACTOR_TYPES, typeName), type),
});

/** What was converted, what was guessed, and what goes into the notes. */
export function previewSection(record: ActorRecord, index: number): Section<PreviewAction> {
  const homeless = record.leftovers.map(({ label, text }) => label || textOf(text).slice(0, LEFTOVER_LENGTH));
  const abilities = record.items.filter(({ type }) => type === "ability");
  const others = record.items.filter(({ type }) => type !== "ability");
  const notes = present(
    { label: t("Import.converted"), text: numbersOf(record) },
    others.length > 0 && { label: "", text: others.map((item) => itemText(record, item)).join("; ") },
    ...abilities.map((ability) => ({ label: t("Import.ability"), text: abilityText(ability) })),
    homeless.length > 0 && { label: t("Import.homeless"), text: factsText(...homeless) },
  );
  return {
    rows: present<ListRow<PreviewAction>>(
      {
        name: actorName(record),
        sub: factsText(typeName(record.type), t(`Import.format.${record.format}`)),
        fields: blockOf(record) ? [typeField(record, `${index}`)] : [],
        buttons: [iconButton("leaveOut", t("Import.leaveOut", { name: actorName(record) }), "xmark", `${index}`)],
        notes,
      },
      hitPointsRow(record, `${index}`),
      record.guesses.length > 0 && {
        name: "",
        sub: t("Import.guessed"),
        fields: guessFields(record, index),
      },
    ),
  };
}
