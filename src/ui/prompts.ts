/** Small questions that any feature may ask. Their dialogs load when one is first asked. */

import { fetched } from "../foundry/lazy.js";
import { t } from "../foundry/text/i18n.js";

export async function confirm(title: string, text: string, submit: string): Promise<boolean> {
  const { ask } = await fetched(import("./form-dialog.js"));
  return (await ask({ title, groups: [{ text }], submit, cautious: true, run: () => true })) === true;
}

export const confirmDeletion = ({ name }: { name: string }): Promise<boolean> =>
  confirm(t("Sheet.delete"), t("Dialog.deleteText", { name }), t("Sheet.delete"));
