import type { AnyActor, AnyItem } from "../data/lookup.js";
import { t } from "../foundry/text/i18n.js";
import { write } from "../state/documents.js";
import type { Handlers } from "../ui/handlers.js";
import { dialogs } from "../ui/on-demand.js";
import { openRules, openSheet } from "../ui/open.js";

interface Removable {
  name: string;
  delete(): Promise<unknown>;
}

export async function confirmDeletion(document: Removable): Promise<unknown> {
  const { confirm } = await dialogs();
  return (
    (await confirm(t("Sheet.delete"), t("Dialog.deleteText", { name: document.name }), t("Sheet.delete"))) &&
    document.delete()
  );
}

function withEffect(act: (effect: ActiveEffect.Implementation) => unknown) {
  return async (_holder: unknown, uuid: string) => {
    const effect: unknown = await fromUuid(uuid);
    return effect instanceof ActiveEffect && act(effect);
  };
}

/** The buttons that both actors and items have. An effect's key is its uuid. */
export const SHARED_HANDLERS: Handlers<AnyActor | AnyItem> = {
  rules: (_holder, page) => openRules(page),
  addEffect: async (holder) => (await dialogs()).bonusDialog(holder),
  openEffect: withEffect(openSheet),
  toggleEffect: withEffect((effect) => write(effect, { disabled: !effect.disabled })),
  deleteEffect: withEffect(confirmDeletion),
};
