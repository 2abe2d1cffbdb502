import { actorsIn, type Character, charactersIn, type Fight, isPerson } from "../../data/lookup.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";

/** Counts a round against a dying character, once, however often the GM steps back and forth. */
async function countRound(character: Character, { id }: Fight, round: number): Promise<void> {
  const { condition, dying } = character.system;
  const [fight, counted] = dying.lastRound.split(".");
  if (condition !== "dying" || (fight === id && Number(counted) >= round)) return;
  const describe = (draft: Draft<Character>) => {
    draft.add("roundsDown", 1);
    draft.set("dying.lastRound", `${id}.${round}`);
  };
  await change(character, describe, { name: `${id}-round${round}` });
}

export async function startRound(combat: Fight, round: number): Promise<void> {
  if (round < 2) return;
  await Promise.all(charactersIn(combat).map((character) => countRound(character, combat, round)));
  // The surprised lose only their first turn.
  for (const actor of round === 2 ? actorsIn(combat).filter(isPerson) : [])
    await change(actor, (draft) => draft.status("surprised", false));
}
