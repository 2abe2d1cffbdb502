/** Small questions that any feature may ask.  */

import { ask } from "./form-dialog.js";
import { t } from "../foundry/text/i18n.js";

export async function confirm(title: string, text: string, submit: string): Promise<boolean> {
  return (await ask({ title, groups: [{ text }], submit, cautious: true, run: () => true })) === true;
}

export const confirmDeletion = ({ name }: { name: string }): Promise<boolean> =>
  confirm(t("Sheet.delete"), t("Dialog.deleteText", { name }), t("Sheet.delete"));
