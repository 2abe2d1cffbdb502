/** A notification is markup, so each of these escapes its text. */

import { Refusal } from "../rules/refusal.js";
import { explain } from "./text/i18n.js";

/** Tells the user why something failed. */
export function warn(error: unknown): null {
  const refusal = error instanceof Error && error.cause instanceof Refusal ? error.cause : error;
  if (!(refusal instanceof Refusal)) console.error(error);
  // Whoever closes a dialog knows that they did.
  else if (refusal.reason === "dismissed") return null;
  caution(explain(error));
  return null;
}

export function caution(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Starts what a click or a hook asked for. Nobody awaits it, so a failure becomes a warning. */
export function attempt(task: () => unknown): void {
  void (async () => task())().catch(warn);
}
