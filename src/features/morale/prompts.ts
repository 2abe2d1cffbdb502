import { type AnyActor, type Craft, fightsOf, idOf, isDown, isNpc } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { sideOf } from "../../foundry/map/sides.js";
import { type Figure, figureOf, withActors } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { moraleTrigger } from "../../rules/bands.js";
import { ignoreRepeat } from "../../state/answers.js";
import { cardsOf, cardWithId } from "../../state/card.js";
import { remove, unlessBeaten, update } from "../../state/documents.js";
import { newCard } from "../../state/messages.js";
import { post } from "../../state/post.js";
import { Queue } from "../../state/queue.js";
import { isStillFighting } from "./card.js";

/** One blow can fell several, and each prompt has to see the one before it. */
const prompts = new Queue();

/** Where a combat remembers each side's last prompt, so that deleting its card does not bring it back. */
const PROMPTED_PATHS = { party: "side1", neutral: "side0", foe: "side-1" };

/** The NPCs on someone's side of their combat. Empty outside one. */
export function squadOf(actor: AnyActor): Figure[] {
  const tokens = fightsOf(actor)[0]?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  return withActors(tokens).filter((one) => isNpc(one.actor) && sideOf(one) === sideOf(actor));
}

async function prompt(fallen: AnyActor): Promise<void> {
  const [combat] = fightsOf(fallen);
  if (!combat || fallen.type !== "npc" || !setting("moralePrompts")) return;
  const side = sideOf(fallen);
  const squad = squadOf(fallen);
  const standing = squad.filter(({ actor }) => isStillFighting(actor));
  const reason = standing.length > 0 && moraleTrigger(squad.filter(({ actor }) => isDown(actor)).length, squad.length);
  const path = `flags.${SYSTEM_ID}.moraleOffers.${PROMPTED_PATHS[side]}`;
  const prompted = foundry.utils.getProperty(combat, path);
  if (!reason || reason === prompted || prompted === "half") return;

  const keyFor = (trigger: string) => `morale ${combat.id} ${side} ${trigger}`;
  const last = cardsOf("morale").at(-1);
  // A prompt that nobody has taken up gives way to the new one.
  if (reason === "half" && last?.system.onceKey === keyFor("first"))
    await unlessBeaten(remove(last), () => !cardWithId(idOf(last)));
  const system = { prompt: reason, checks: [{ members: standing.map(subjectOf) }] };
  await post(newCard("morale", system, { onceKey: keyFor(reason), mode: "gm" })).catch(ignoreRepeat);
  await unlessBeaten(update(combat, { [path]: reason }), () => !game.combats.has(idOf(combat)));
}

/** Suggests a morale check to the GM when an NPC's side takes its first loss, and when half of it is down. */
export const promptMorale = (fallen: AnyActor): Promise<void> => prompts.add(() => prompt(fallen));

/** `hit` names the hit, so that it is offered once. */
export async function promptCraft(craft: Craft, prompt: "system" | "hull", hit: string): Promise<void> {
  if (!setting("moralePrompts") || !isStillFighting(craft)) return;
  const system = { prompt, checks: [{ members: [subjectOf(figureOf(craft))] }] };
  await post(newCard("morale", system, { onceKey: `morale ${craft.uuid} ${hit}`, mode: "gm" })).catch(ignoreRepeat);
}
