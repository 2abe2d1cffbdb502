import { changeEmbedded } from "../../../state/change.js";
import { remove } from "../../../state/documents.js";
import type { Handlers } from "../../../ui/handlers.js";
import { openSheet } from "../../../ui/open.js";
import { confirmDeletion } from "../../../ui/form-dialog.js";
import { copyEffect, type Holder, toggleEffect } from "./actions.js";
import { bonusDialog } from "./dialogs.js";

function withEffect(act: (effect: ActiveEffect.Implementation, holder: Holder) => unknown) {
  return async (holder: Holder, uuid: string) => {
    const effect: unknown = await fromUuid(uuid);
    return effect instanceof ActiveEffect && act(effect, holder);
  };
}

const isHolder = (parent: unknown): parent is Holder => parent instanceof Actor || parent instanceof Item;

/** Both actors and items have these. An effect's key is its uuid. */
export const EFFECT_HANDLERS = {
  addEffect: bonusDialog,
  openEffect: withEffect((effect) => openSheet(effect)),
  toggleEffect: withEffect(toggleEffect),
  duplicateEffect: withEffect((effect) => isHolder(effect.parent) && copyEffect(effect, effect.parent)),
  deleteEffect: withEffect(
    async (effect, holder) => (await confirmDeletion(effect)) && changeEmbedded(holder, () => remove(effect)),
  ),
} satisfies Handlers<Holder>;
