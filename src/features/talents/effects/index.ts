import { isOurActor } from "../../../data/lookup.js";
import { hooks } from "../../../foundry/hooks.js";
import { attempt } from "../../../foundry/notify.js";
import { changeEffects } from "../../../state/change.js";
import { remove } from "../../../state/documents.js";
import { asActiveGm } from "../../../state/watchers.js";
import type { Feature } from "../../../ui/feature.js";
import type { Handlers } from "../../../ui/handlers.js";
import { openSheet } from "../../../ui/open.js";
import { confirmDeletion } from "../../../ui/prompts.js";
import { copyEffect, followClock, type Holder, toggleEffect } from "./actions.js";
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
    async (effect, holder) => (await confirmDeletion(effect)) && changeEffects(holder, () => remove(effect)),
  ),
} satisfies Handlers<Holder>;

function onEffectChange({ target }: ActiveEffect.Implementation): void {
  const actor: unknown = target;
  if (isOurActor(actor) && !actor.pack) asActiveGm(() => followClock([actor]));
}

async function catchUp(): Promise<void> {
  if (game.user.isActiveGM) await followClock();
}

export const effectsFeature = {
  watch() {
    hooks.on("updateWorldTime", () => attempt(catchUp));
    for (const action of ["create", "update"]) hooks.on(`${action}ActiveEffect`, onEffectChange);
  },
  ready: catchUp,
} satisfies Feature;
