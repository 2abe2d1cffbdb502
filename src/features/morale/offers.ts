import type { AnyActor } from "../../data/lookup.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { moraleTrigger } from "../../rules/bands.js";
import { inTurn, write } from "../../state/documents.js";
import { postCard } from "../../state/post.js";

/** Offers the GM a morale check when an NPC's side takes its first loss, and when half of it is down. */
export function offerMorale(fallen: AnyActor): Promise<void> {
  return inTurn("morale offer", async () => {
    const { combat } = game;
    const side = combat?.combatants.find(({ actor }) => actor?.uuid === fallen.uuid)?.token?.disposition;
    if (!combat || side === undefined || fallen.type !== "npc" || !setting("moralePrompts")) return;
    const tokens = combat.combatants.contents.flatMap(({ token }) =>
      token?.disposition === side && token.actor?.type === "npc" ? [token] : [],
    );
    const standing = tokens.map(figureOf).filter(({ actor }) => !actor.system.condition);
    const offer = moraleTrigger(tokens.length - standing.length, tokens.length);
    const path = `flags.${SYSTEM_ID}.moraleOffers.side${side}`;
    const offered = foundry.utils.getProperty(combat, path);
    if (!offer || offer === offered || offered === "half") return;
    await write(combat, { [path]: offer });
    await postCard("morale", { offer, checks: [{ members: standing.map(subjectOf) }] }, { mode: "gm" });
  });
}
