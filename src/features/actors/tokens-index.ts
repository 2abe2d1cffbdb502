import { FORMER_LOOK, type Look } from "../../data/actors/token-defaults.js";
import { isOurActor } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { passLookToTokens } from "./tokens.js";
import { attempt } from "../../foundry/notify.js";
import { isMine } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { addHudButtons } from "./hud.js";

function onActorUpdate(actor: unknown, _changes: object, options: object, userId: string): void {
  const was: Look | undefined = Reflect.get(options, FORMER_LOOK);
  if (was && isOurActor(actor) && !actor.pack && isMine(userId)) attempt(() => passLookToTokens(actor, was));
}

export const tokensFeature = {
  init: () => void hooks.on("renderTokenHUD", addHudButtons),
  watch: () => void hooks.on("updateActor", onActorUpdate),
} satisfies Feature;
