import { isDown, isNpc, type Npc } from "../../data/lookup.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { subjectOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { ATTITUDES, strangerAttitude } from "../../rules/bands.js";
import { unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import { mustBeGm, oneOf, wholeNumber } from "../../state/guards.js";
import { newCard } from "../../state/messages.js";
import { gmMode, type ModeOption } from "../../state/modes.js";
import { post, postChange } from "../../state/post.js";
import type { Click } from "../../ui/click.js";

// How a stranger takes to the party. A reaction that is rolled for an NPC is kept as their attitude.

export interface ReactionOptions extends ModeOption {
  dm?: number;
  npc?: Npc | undefined;
}

export async function reaction({ dm = 0, npc, ...options }: ReactionOptions): Promise<CardOf<"reaction">> {
  mustBeGm();
  const modifiers = unlessZero("dm", wholeNumber(dm));
  const mode = gmMode(options);
  announceBefore("preRoll", { type: "reaction", actor: npc ?? null, modifiers });
  const rolled = await roll(ThrowRoll, { dice: throwDice(), modifiers }, mode);
  if (!npc) return post(newCard("reaction", { modifiers }, { mode, rolls: [rolled] }));
  const speaker = figureOf(npc);
  return postChange(npc, (draft) => {
    draft.set("attitude", strangerAttitude(rolled.total ?? 0));
    return newCard("reaction", { modifiers, subject: subjectOf(speaker) }, { mode, speaker, rolls: [rolled] });
  });
}

export function npcOf(given: unknown): Npc {
  const { actor } = figureOf(given);
  if (!isNpc(actor)) throw new Refusal("onlyNpcsReact");
  return actor;
}

/** The NPC whom the GM has selected, if there is just one. */
export function selectedNpc({ selected: [only, second] }: Click): Npc | undefined {
  return !second && isNpc(only?.actor) && !isDown(only.actor) ? only.actor : undefined;
}

/** A click on the band that is set clears it. */
export const toggleAttitude = (npc: Npc, attitude: string): Promise<unknown> =>
  change(npc, (draft) => draft.set("attitude", npc.system.attitude === attitude ? "" : oneOf(ATTITUDES, attitude)));
