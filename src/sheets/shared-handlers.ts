import type { AnyActor, AnyItem } from "../data/lookup.js";
import { changeEffects } from "../state/change.js";
import { remove, update } from "../state/documents.js";
import type { Handlers } from "../ui/handlers.js";
import { openRules, openSheet } from "../ui/open.js";
import { confirmDeletion } from "../ui/prompts.js";

function withEffect(act: (effect: ActiveEffect.Implementation, holder: AnyActor | AnyItem) => unknown) {
  return async (holder: AnyActor | AnyItem, uuid: string) => {
    const effect: unknown = await fromUuid(uuid);
    return effect instanceof ActiveEffect && act(effect, holder);
  };
}

/** The buttons that both actors and items have. An effect's key is its uuid. */
export const SHARED_HANDLERS = {
  rules: (_holder, page) => openRules(page),
  addEffect: async (holder) => (await import("../features/editing/dialogs.js")).bonusDialog(holder),
  openEffect: withEffect((effect) => openSheet(effect)),
  toggleEffect: withEffect((effect, holder) =>
    changeEffects(holder, () => update(effect, { disabled: !effect.disabled })),
  ),
  deleteEffect: withEffect(
    async (effect, holder) => (await confirmDeletion(effect)) && changeEffects(holder, () => remove(effect)),
  ),
} satisfies Handlers<AnyActor | AnyItem>;
