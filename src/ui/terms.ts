import { attempt } from "../foundry/notify.js";
import { meaningOf, pageOfTerm } from "../foundry/text/terms.js";
import { openRules } from "./open.js";

/** The attributes of a word that explains itself on hover and on focus, and leads to its rule. */
export function termAttributes(term: unknown, parts: unknown): string {
  const meaning = typeof term === "string" ? meaningOf(term) : "";
  const text = foundry.utils.escapeHTML(tooltip(meaning, parts));
  if (!meaning) return text && `data-tooltip="${text}"`;
  return `data-term="${foundry.utils.escapeHTML(String(term))}" data-tooltip="${text}" role="link" tabindex="0" data-keyboard-focus="true"`;
}

function openRule(event: MouseEvent | KeyboardEvent): void {
  const word = (event.target as Element).closest<HTMLElement>("[data-term]");
  const term = word?.dataset.term;
  if (!term || ("key" in event && event.key !== "Enter")) return;
  // Foundry's keys are dead while it has the focus.
  if (!("key" in event)) word.blur();
  attempt(() => openRules(pageOfTerm(term)));
}

/** Foundry shows a tooltip only under the mouse. */
function showOnFocus({ target }: Event): void {
  const focused = target as HTMLElement;
  const holder =
    focused.matches(":focus-visible:not(input, textarea)") && focused.closest<HTMLElement>("[data-tooltip]");
  if (!holder) return;
  game.tooltip.activate(holder);
  focused.addEventListener("blur", () => game.tooltip.deactivate(), { once: true });
}

export function listenForTerms(element: HTMLElement): void {
  element.addEventListener("click", openRule);
  element.addEventListener("keydown", openRule);
  element.addEventListener("focusin", showOnFocus);
}

/** Foundry reads a tooltip as markup, so its lines are escaped here, and again as the attribute is written. */
export const tooltip = (...texts: unknown[]): string =>
  texts
    .flat()
    .flatMap((line) => (typeof line === "string" && line ? foundry.utils.escapeHTML(line) : []))
    .join("<br>");
