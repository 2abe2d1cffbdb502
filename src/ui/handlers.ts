/** Connects a window's buttons and controls to plain functions. */

import { attempt, warn } from "../foundry/notify.js";
import { setting } from "../foundry/settings.js";
import { readAmount } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { type Control, type Field, valueOf } from "./fields.js";

export type Handlers<Subject> = Record<string, (subject: Subject, key: string, event: MouseEvent) => unknown>;

/** Savers for controls that have no name, by their `data-change`. */
export type Savers<Subject> = Record<string, (subject: Subject, value: Field["value"], key: string) => unknown>;

/** Turns a table of plain functions into an application's `actions`. A refusal becomes a warning. */
export function actionsFrom<App, Subject>(
  subjectOf: (app: App) => Subject,
  handlers: Handlers<Subject>,
): Record<string, (event: PointerEvent, target: HTMLElement) => void> {
  const entries = Object.entries(handlers).map(([name, handler]) => [
    name,
    function (this: App, event: PointerEvent, target: HTMLElement) {
      // The second click of a double click would act again, or land on whatever the first has put there.
      if (event.detail < 2) attempt(() => handler(subjectOf(this), target.dataset.key ?? "", event));
    },
  ]);
  return Object.fromEntries(entries);
}

/** Checks a changed control, and saves it if it has a saver. Returns whether the form should be submitted. */
export function takeChange<Subject>(
  event: Event,
  subject: Subject,
  savers: Savers<Subject>,
  redraw: (failed: boolean) => unknown,
): boolean {
  const control = event.target as Control;
  const { type, change, key = "" } = control.dataset;
  if (!type) return true;
  // From here on the text counts as saved, and a redraw may replace it.
  const settle = () => control.type === "text" && Object.assign(control, { defaultValue: control.value });
  settle();
  const refuse = (error: unknown) => [warn(error), redraw(true)];
  try {
    const value = valueOf(control);
    if (control.name === "name" && value === "") throw new Refusal("needsName");
    if (change) void Promise.resolve(savers[change]?.(subject, value, key)).then(() => redraw(false), refuse);
    else if (type !== "checkbox") control.value = String(value ?? "");
    settle();
    return !change;
  } catch (error) {
    refuse(error);
    return false;
  }
}

/** Shift opens the dialog, unless the user has asked for it the other way round. */
export const wantsDialog = (event?: { shiftKey?: boolean }): boolean =>
  Boolean(event?.shiftKey) !== setting("dialogFirst");

/** A saver for a box that takes "12", "+5" or "-75". */
export const amountSaver =
  <Subject>(save: (subject: Subject, value: number, relative: boolean) => unknown): Savers<Subject>[string] =>
  (subject, typed) => {
    const { value, relative } = readAmount(String(typed));
    return save(subject, value, relative);
  };
