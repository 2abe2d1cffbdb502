import { Refusal } from "../rules/refusal.js";
import { explain } from "./text/i18n.js";

/** Tells the user why something failed. A notification is markup, so the text is escaped. */
export function warn(error: unknown): null {
  const expected = error instanceof Refusal || (error instanceof Error && error.cause instanceof Refusal);
  if (!expected) console.error(error);
  ui.notifications.warn(foundry.utils.escapeHTML(explain(error)));
  return null;
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Starts what a click or a hook asked for. Nobody awaits it, so a failure becomes a warning. */
export function attempt(task: () => unknown): void {
  void (async () => task())().catch(warn);
}
