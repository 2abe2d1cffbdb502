import { isNpc } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { rollTokenHp, setGoodAt, setHitDice } from "./npcs.js";
import { attempt } from "../../foundry/notify.js";
import { isMine } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";

/** A copy of a token that has rolled its hit points keeps them. */
function onTokenCreate(token: TokenDocument.Implementation, _options: object, userId: string): void {
  const actor: unknown = isMine(userId) && !token.actorLink && token.actor;
  if (isNpc(actor) && actor.system.rollsHp) attempt(() => rollTokenHp(actor, actor.system._source.hp.max));
}

export const npcsFeature = {
  sheetSavers: {
    hitDice: (actor, value) => actor.type === "npc" && setHitDice(actor, Number(value)),
    goodAt: (actor, value) => actor.type === "npc" && setGoodAt(actor, String(value)),
  },
  watch: () => void hooks.on("createToken", onTokenCreate),
} satisfies Feature;
