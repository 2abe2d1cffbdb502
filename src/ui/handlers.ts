/** Connects a window's buttons and controls to plain functions. */

import { attempt, warn } from "../foundry/notify.js";
import { Refusal } from "../rules/refusal.js";
import { type Click, readClick } from "./click.js";
import { changeIn, type Control, type Field, isAmount, valueOf } from "./fields.js";
import { focusIn } from "./keyboard.js";

export type Handlers<Subject> = Record<string, (subject: Subject, key: string, click: Click) => unknown>;

/** Savers for controls that have no name, by their `data-change`. `by` is what an amount was told to add, if it was. */
export type Savers<Subject> = Record<
  string,
  (subject: Subject, value: Field["value"], key: string, by: number | null) => unknown
>;

/** Turns a table of plain functions into an application's `actions`. A refusal becomes a warning. */
export function actionsFrom<App, Subject>(
  subjectOf: (app: App) => Subject,
  handlers: Handlers<Subject>,
): Record<string, (event: PointerEvent, target: HTMLElement) => void> {
  const entries = Object.entries(handlers).map(([name, handler]) => [
    name,
    function (this: App, event: PointerEvent, target: HTMLElement) {
      // The second click of a double click would act again, or land on whatever the first has put there.
      if (event.detail < 2) attempt(() => handler(subjectOf(this), target.dataset.key ?? "", readClick(event)));
    },
  ]);
  return Object.fromEntries(entries);
}

/** The next change may be typed before the redraw comes, and must not be joined to this one. */
function showAmount(box: HTMLInputElement, amount: number): void {
  box.value = box.dataset.amount = String(amount);
  if (focusIn(box)) box.select();
}

/** Checks a changed control, and saves it if it has a saver. Returns whether the form should be submitted. */
export function takeChange<Subject>(
  event: Event,
  subject: Subject,
  savers: Savers<Subject>,
  redraw: () => unknown,
): boolean {
  const control = event.target as Control;
  const { type, change, key = "" } = control.dataset;
  if (!type) return true;
  // From here on the text counts as saved, and a redraw may replace it.
  const settle = () =>
    ["text", "textarea"].includes(control.type) && Object.assign(control, { defaultValue: control.value });
  settle();
  const refuse = (error: unknown) => [warn(error), redraw()];
  try {
    const value = valueOf(control);
    const by = changeIn(control);
    if (control.matches(".st-title") && value === "") throw new Refusal("needsName");
    if (change) void Promise.resolve(savers[change]?.(subject, value, key, by)).then(redraw, refuse);
    if (isAmount(control)) showAmount(control as HTMLInputElement, Number(value));
    else if (!change && type !== "checkbox") control.value = String(value ?? "");
    settle();
    return !change;
  } catch (error) {
    refuse(error);
    return false;
  }
}
