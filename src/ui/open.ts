import { packDocuments } from "../data/lookup.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { Refusal } from "../rules/refusal.js";

/** The key that the build gives each compendium entry and page. It survives a translation. */
export const keyOf = (document: object): unknown => foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.key`);

interface Openable {
  render(options: object): unknown;
}

export async function openSheet(document: { sheet: unknown } | null, options: object = {}): Promise<void> {
  await (document?.sheet as Openable | undefined)?.render({ force: true, ...options });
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
