/** Form controls, as sheets and dialogs both draw and read them. */

import { characteristicName } from "../foundry/text/labels.js";
import { type Amount, readAmount } from "../rules/amounts.js";
import { CHARACTERISTICS } from "../rules/characteristics.js";
import { exact } from "../rules/craft.js";
import { cleanFormula } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";

export interface Field<Saver extends string = never> {
  label: string;
  /** A control with a name is saved with its form. */
  name?: string;
  /** A control without one is saved by the handler that this names, which is also given `key`. */
  change?: Saver;
  key?: string;
  /** An `amount` cannot be negative, so it reads "+5" and "-2" as changes. */
  type: "text" | "whole" | "decimal" | "amount" | "formula" | "lines" | "checkbox" | "select" | "segments" | "radios";
  /** An amount need not be whole. */
  fractions?: boolean;
  /** How to write an amount, where that is not its plain digits. */
  text?: string;
  value: string | number | boolean | null;
  options?: { value: string; label: string; chosen: boolean }[];
  /** Blank is allowed. */
  optional?: boolean;
  /** A select whose values are numbers. */
  numeric?: boolean;
  min?: number | undefined;
  max?: number | undefined;
  hint?: string;
  placeholder?: string;
  /** Offered as the user types, in a field that has a name. */
  suggestions?: string[] | undefined;
  /** Follows the number, such as "m". */
  unit?: string;
  /** Small print after a tick box's label. */
  remark?: string;
  /** Shown at the end of a tick box's line, such as its modifier. */
  aside?: string;
  wide?: boolean;
}

export type Choices = readonly (readonly [value: string, label: string])[];

export const choicesOf = (keys: readonly string[], name: (key: string) => string): Choices =>
  keys.map((key) => [key, name(key)]);

export const optionsOf = (choices: Choices, current: Field["value"]): NonNullable<Field["options"]> =>
  choices.map(([value, label]) => ({ value, label, chosen: value === String(current ?? "") }));

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isAmount = (control: Element): boolean => control.matches("[data-type=amount]");

const amountIn = ({ value, dataset }: Control): Amount =>
  readAmount(value.replace(dataset.unit ?? "", ""), dataset.type === "decimal" || "fractions" in dataset);

/** What a box of an amount has been told to add, or null if it holds a value. */
export function changeIn(control: Control): number | null {
  const typed = isAmount(control) ? amountIn(control) : null;
  return typed?.relative ? typed.value : null;
}

function numberIn(control: Control): number | null {
  const { value: text, dataset, labels } = control;
  const field = labels?.[0]?.querySelector(".st-label")?.textContent.trim() ?? "";
  if (text.trim() === "") {
    if (dataset.optional) return null;
    throw new Refusal("blankField", { field });
  }
  const by = changeIn(control);
  const value = by === null ? amountIn(control).value : exact(Number(dataset.amount) + by);
  if (dataset.min && value < Number(dataset.min)) throw new Refusal("fieldTooLow", { field, value, min: dataset.min });
  if (dataset.max && value > Number(dataset.max)) throw new Refusal("fieldTooHigh", { field, value, max: dataset.max });
  return value;
}

/** What a control holds. Foundry would clamp or drop a bad value in silence, so this refuses it with the cause. */
export function valueOf(control: Control): Field["value"] {
  const { type, optional } = control.dataset;
  if (type === "checkbox") return "checked" in control && control.checked;
  if (type === "whole" || type === "decimal" || type === "amount") return numberIn(control);
  if (type === "formula" && !(optional && control.value.trim() === "")) return cleanFormula(control.value);
  return control.value.trim();
}

export const characteristicChoices = () => choicesOf(CHARACTERISTICS, characteristicName);
