import { type AnyItem, isOurActor, isStack } from "../../data/lookup.js";
import { skillsOf } from "../../data/skills.js";
import { skillName } from "../../foundry/skills.js";
import { STATUSES } from "../../foundry/status-effects.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { listText, offerName, statusName } from "../../foundry/text/labels.js";
import { isOneOf } from "../../rules/keys.js";
import { ALL_SKILLS, SKILL_OFFERS } from "../../rules/skills.js";
import { type Choices, choicesOf, type Field, optionsOf } from "../../ui/fields.js";
import { fieldsOf, type FieldTree, schemaField } from "./schema-fields.js";
import type { SheetField } from "./types.js";

/** An item's stored values, as controls for edit mode and as text for play mode. */

/** These change in play, so each is saved by itself. */
const SPENT = ["ammo.spent", "ammo.out", "uses.spent"];

export const skillChoices = ({ actor }: AnyItem): Choices => [...skillsOf(isOurActor(actor) ? [actor] : [])];

/** A list that lacked the stored value would wipe it when the form is next saved. */
export function optionsKeeping(choices: Choices, stored: Field["value"]): NonNullable<Field["options"]> {
  const isListed = choices.some(([value]) => value === stored);
  return optionsOf(isListed ? choices : [...choices, [`${stored}`, skillName(`${stored}`)]], stored);
}

function fieldAt(item: AnyItem, path: string): SheetField {
  const plain = schemaField(item, path);
  const listed = (choices: Choices): SheetField => ({
    ...plain,
    type: "select",
    options: optionsKeeping([["", t("Dialog.none")], ...choices], plain.value),
  });
  if (path === "blastRadius" && item.type === "weapon") return { ...plain, value: item.system.blastRadius };
  if (path === "damage" || path === "use.healing" || (path === "dice" && item.type === "ability"))
    return { ...plain, type: "formula", optional: path !== "damage" };
  if (path === "dice") return schemaField(item, path, { change: "formulas", key: path, wide: true });

  if (path === "quantity" && isStack(item))
    return schemaField(item, path, { change: "quantity", value: item.system.quantity });
  if (SPENT.includes(path)) return schemaField(item, path, { change: "own", key: path });
  if (path.endsWith("status")) return listed(choicesOf(STATUSES, statusName));
  if ((item.type === "focus" && path === "skill") || path === "attackSkill") return listed(skillChoices(item));
  const offers = () => [
    ...skillChoices(item),
    ...choicesOf(
      SKILL_OFFERS.filter((offer) => !isOneOf(ALL_SKILLS, offer)),
      offerName,
    ),
  ];
  if (path === "bonusSkill") return listed(offers());
  if (item.type === "background" && path !== "description")
    return { ...plain, type: "select", options: optionsKeeping(offers(), plain.value) };
  return /automated|judged/.test(path) ? { ...plain, type: "lines", wide: true } : plain;
}

/** A value as a stat block prints it. One that says nothing is blank, and is left out. */
function readingOf({ value, type, options, unit = "" }: SheetField): string {
  if (!value || type === "lines" || value === "none" || value === "nothing") return "";
  if (value === true) return t("Sheet.yes");
  return (
    options?.find(({ chosen }) => chosen)?.label ??
    `${typeof value === "number" ? formatNumber(value) : value} ${unit}`.trim()
  );
}

/** "6d6 at level 3, 9d6 at level 4". */
function diceByLevel(list: string): string {
  const formulas = list.split(",").map((dice) => dice.trim());
  return formulas.length === 1
    ? list
    : listText(formulas.flatMap((dice, level) => (dice ? t("Sheet.diceAtLevel", { dice, level }) : [])));
}

export const itemFields = (item: AnyItem): FieldTree =>
  fieldsOf(item, (path) => {
    const field = fieldAt(item, path);
    return { ...field, reading: path === "dice" ? diceByLevel(`${field.value}`) : readingOf(field) };
  });
