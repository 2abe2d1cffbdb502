/** Small questions that any feature may ask. Their dialogs load when one is first asked. */

import type { Figure } from "../foundry/map/tokens.js";
import { t } from "../foundry/text/i18n.js";
import type { actorPicker } from "./pickers.js";

export const pickActors = async (...asked: Parameters<typeof actorPicker>): Promise<Figure[] | null> =>
  (await import("./pickers.js")).actorPicker(...asked);

export async function confirm(title: string, text: string, submit: string): Promise<boolean> {
  const { ask } = await import("./form-dialog.js");
  return (await ask({ title, groups: [{ text }], submit, run: () => true })) === true;
}

export const confirmDeletion = ({ name }: { name: string }): Promise<boolean> =>
  confirm(t("Sheet.delete"), t("Dialog.deleteText", { name }), t("Sheet.delete"));
