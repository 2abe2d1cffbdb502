import { keyOf, packDocuments } from "../data/lookup.js";
import { type Renderable, renderBeside } from "../foundry/compat.js";
import { Refusal } from "../rules/refusal.js";

const USES = ["pointerdown", "keydown", "drop"];

/** The sheet that the user last touched, unless they have touched the main page since. */
let sheetInUse: { rendered: boolean } | null = null;

export function noteUseOf(sheet: { element: HTMLElement; rendered: boolean }): void {
  for (const type of USES) sheet.element.addEventListener(type, () => (sheetInUse = sheet), true);
}

export function watchMainPage(): void {
  for (const type of USES) document.addEventListener(type, () => (sheetInUse = null), true);
}

/** Opens a window where the user is working, which on v14 may be a detached sheet's browser window. */
export const show = (app: Renderable, options: object = {}): Promise<void> =>
  renderBeside(sheetInUse?.rendered && sheetInUse !== (app as object) ? sheetInUse : null, app, {
    force: true,
    ...options,
  });

export async function openSheet(document: { sheet: unknown } | null, options: object = {}): Promise<void> {
  if (document?.sheet) await show(document.sheet as Renderable, options);
}

/** Opens the page of the rules compendium that has this key. */
export async function openRules(key: string): Promise<void> {
  const entries: unknown[] = await packDocuments("rules");
  for (const entry of entries.filter((one) => one instanceof JournalEntry)) {
    const page = entry.pages.find((one) => keyOf(one) === key);
    if (page && keyOf(entry) === "full-rules") return openSheet(entry, { pageId: page.id });
    if (keyOf(entry) === key) return openSheet(entry);
  }
  throw new Refusal("noRulesPage");
}
