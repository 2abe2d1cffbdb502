/** Small questions that any feature may ask. Their dialogs load when one is first asked. */

import { lazy } from "../foundry/lazy.js";
import { t } from "../foundry/text/i18n.js";

const { ask } = lazy(() => import("./form-dialog.js"));

export async function confirm(title: string, text: string, submit: string): Promise<boolean> {
  return (await ask({ title, groups: [{ text }], submit, cautious: true, run: () => true })) === true;
}

export const confirmDeletion = ({ name }: { name: string }): Promise<boolean> =>
  confirm(t("Sheet.delete"), t("Dialog.deleteText", { name }), t("Sheet.delete"));
