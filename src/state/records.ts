/** One journal entry, which only a GM writes, keeps what belongs to the whole table as maps by key. */
import type { Patch } from "../data/patch.js";
import { warn } from "../foundry/notify.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";
import { inertHtml } from "../foundry/text/labels.js";
import { fixedId } from "../rules/hash.js";
import { Refusal } from "../rules/refusal.js";
import { create, unlessBeaten, update } from "./documents.js";

const RECORDS_ID = fixedId("records");

const recordsPath = (path: string): string => `flags.${SYSTEM_ID}.${path}`;

export const recorded = (path: string): Record<string, unknown> =>
  Object(foundry.utils.getProperty(game.journal.get(RECORDS_ID) ?? {}, recordsPath(path)));

/** Without the entry, a move of the clock would read as never made, and would be made again. */
export const mayDeleteEntry = ({ id }: { id: string | null }): boolean =>
  id !== RECORDS_ID || (warn(new Refusal("recordsStay")) ?? false);

/** The entry is created when it is first needed. */
export async function writeRecords(patch: Patch): Promise<void> {
  const find = () => game.journal.get(RECORDS_ID);
  if (!find()) {
    const name = t("Records.name");
    const page = { name, type: "text", text: { content: `<p>${inertHtml(t("Records.text"))}</p>` } };
    const creating = create(JournalEntry.implementation, [{ _id: RECORDS_ID, name, pages: [page] }], { keepId: true });
    await unlessBeaten(creating, () => find() !== undefined);
  }
  const entry = find();
  if (!entry) throw new Refusal("notSaved");
  await update(entry, Object.fromEntries(Object.entries(patch).map(([path, value]) => [recordsPath(path), value])));
}
