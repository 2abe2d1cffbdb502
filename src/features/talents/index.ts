import { actorAffectedBy, isTalent } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { givenTargets, itemOf } from "../../state/arguments.js";
import { asPerson, itemAt, ownedCharacter } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { regainUse, useAbility } from "./abilities.js";
import { followClock } from "./effects/actions.js";
import { torchDialog } from "./psionics-dialogs.js";
import { release, useTechnique } from "./psionics.js";

export { mustBeStanding, restoreUses, useAbility } from "./abilities.js";
export { addBonus, copyEffect, type Holder } from "./effects/actions.js";
export { targetNames } from "./effects/dialogs.js";
export { EFFECT_HANDLERS } from "./effects/handlers.js";
export { clickTechnique } from "./psionics-dialogs.js";
export { commitmentOf, isPaidFor, type Technique } from "./psionics.js";

function onEffectChange(effect: ActiveEffect.Implementation): void {
  const actor = actorAffectedBy(effect);
  if (actor && !actor.pack) asActiveGm(() => followClock([actor]));
}

export const talentsFeature = {
  sheetActions: {
    regainUse(actor, id) {
      const item = itemAt(actor, id);
      return isTalent(item) && regainUse(actor, item);
    },
    release: (actor, id) => release(asPerson(actor), id),
    torch: (actor, _key, click) => torchDialog(ownedCharacter(actor), click),
  },
  api: {
    useAbility: (click, ability: unknown, options: Options<{ targets?: unknown }> = {}) =>
      useAbility(itemOf(ability, "ability"), { ...withClick(click, options), targets: givenTargets(options.targets) }),
    useTechnique: (click, technique: unknown, { mode }: Options = {}) =>
      useTechnique(itemOf(technique, "technique"), withClick(click, { mode })),
  },
  watch() {
    hooks.on("updateWorldTime", () => asActiveGm(followClock));
    for (const action of ["create", "update"]) hooks.on(`${action}ActiveEffect`, onEffectChange);
  },
  async ready() {
    if (game.user.isActiveGM) await followClock();
  },
} satisfies Feature;
