import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { skillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { byKey } from "../../rules/keys.js";
import { choicesOf, type Field, optionsOf } from "../../ui/fields.js";
import type { SheetField } from "./types.js";

/** The parts of a data field that decide how it is edited. */
interface Described {
  label?: string;
  hint?: string;
  choices?: string[];
  blank?: boolean;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
}

const SKILL_PATHS = /^(skill|discipline)$/;
const CHOICE_KINDS: Record<string, string> = {
  minClass: "hullClass",
  maxClass: "hullClass",
  bay: "hullClass",
  "mount.minClass": "hullClass",
  coreCommit: "commit",
  lasts: "duration",
  "uses.per": "period",
  "ammo.kind": "ammo",
};

const UNITS: Record<string, string | undefined> = {
  ...byKey(["price", "cost", "credits", "rates.fuel"], () => "credits"),
  ...byKey(["range.normal", "range.max", "blastRadius"], () => "metres"),
  ...byKey(["gives.crewPercent", "gives.holdPercent"], () => "percent"),
  ...byKey(["ammo.magazine", "rounds"], () => "rounds"),
  ...byKey(["rates.jumpDays", "rates.scoopDays"], () => "days"),
  "rates.lifeSupport": "creditsADay",
  "rates.repair": "creditsAPoint",
  "rates.freight": "creditsATon",
};

const BLANK_LABELS: Record<string, string> = { protection: "Sheet.byHullClass", "uses.per": "Sheet.notCounted" };

/** A control for one stored value, with the label, limits and choices that its schema gives it. */
export function schemaField(document: AnyActor | AnyItem, path: string, more: Partial<SheetField> = {}): SheetField {
  const schema: { getField(path: string): unknown } = document.system.schema;
  const described = schema.getField(path) as Described;
  const value = foundry.utils.getProperty(document.system._source, path) as Field["value"];
  const base = {
    ...(!more.change && { name: `system.${path}` }),
    label: described.label ?? "",
    hint: described.hint ?? "",
    value,
    ...(UNITS[path] && { unit: t(`Unit.${UNITS[path]}`) }),
  };
  if (described.choices) {
    const name = (key: string) =>
      SKILL_PATHS.test(path) ? skillName(key) : choiceName(CHOICE_KINDS[path] ?? path, key);
    const blank = described.blank ? [["", t(BLANK_LABELS[path] ?? "Dialog.none")] as const] : [];
    return {
      ...base,
      type: "select",
      options: optionsOf([...blank, ...choicesOf(described.choices, name)], value),
      ...more,
    };
  }
  if (typeof value === "boolean") return { ...base, type: "checkbox", ...more };
  if (typeof value === "string") return { ...base, type: "text", ...more };
  const { min, max, integer, nullable = false } = described;
  if (min !== undefined && min >= 0 && !nullable)
    return { ...base, type: "amount", fractions: !integer, min, max, ...more };
  return { ...base, type: integer ? "whole" : "decimal", min, max, optional: nullable, ...more };
}

export interface FieldTree {
  [key: string]: FieldTree | SheetField;
}

/** A control for each stored value that has a label, nested as the schema is, so that a template names the ones it wants. */
export function fieldsOf(
  document: AnyActor | AnyItem,
  fieldAt = (path: string): SheetField => schemaField(document, path),
): FieldTree {
  const { SchemaField } = foundry.data.fields;
  const walk = (schema: { fields: object }, above: string): FieldTree => {
    const entries = Object.entries<Described>({ ...schema.fields }).flatMap(
      ([key, field]): [string, FieldTree | SheetField][] => {
        if (field instanceof SchemaField) return [[key, walk(field, `${above}${key}.`)]];
        return field.label ? [[key, fieldAt(above + key)]] : [];
      },
    );
    return Object.fromEntries(entries);
  };
  return walk(document.system.schema, "");
}
