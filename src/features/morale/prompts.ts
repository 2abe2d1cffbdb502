import { type AnyActor, fightsOf, idOf } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { moraleTrigger } from "../../rules/bands.js";
import { ignoreRepeat } from "../../state/answers.js";
import { unlessBeaten, update } from "../../state/documents.js";
import { newCard } from "../../state/messages.js";
import { post } from "../../state/post.js";
import { once } from "../../state/queue.js";

/** Suggests a morale check to the GM when an NPC's side takes its first loss, and when half of it is down. */
export async function promptMorale(fallen: AnyActor): Promise<void> {
  const [combat] = fightsOf(fallen);
  const side = combat?.combatants.find(({ actor }) => actor?.uuid === fallen.uuid)?.token?.disposition;
  if (!combat || side === undefined || fallen.type !== "npc" || !setting("moralePrompts")) return;
  const tokens = combat.combatants.contents.flatMap(({ token }) =>
    token?.disposition === side && token.actor?.type === "npc" ? [token] : [],
  );
  const standing = tokens.map(figureOf).filter(({ actor }) => !actor.system.condition);
  const prompt = moraleTrigger(tokens.length - standing.length, tokens.length);
  const path = `flags.${SYSTEM_ID}.moraleOffers.side${side}`;
  const prompted = foundry.utils.getProperty(combat, path);
  if (!prompt || prompt === prompted || prompted === "half") return;
  const onceKey = `morale ${combat.id} ${side} ${prompt}`;
  await once(onceKey, async () => {
    await post(
      newCard("morale", { prompt, checks: [{ members: standing.map(subjectOf) }] }, { onceKey, mode: "gm" }),
    ).catch(ignoreRepeat);
    // The combat remembers it, so that deleting the card does not bring the prompt back.
    await unlessBeaten(update(combat, { [path]: prompt }), () => !game.combats.has(idOf(combat)));
  });
}
