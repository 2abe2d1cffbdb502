import { actorsIn, charactersIn, type Fight, isPerson } from "../../data/lookup.js";
import { write } from "../../state/documents.js";
import { setStatus } from "../../state/statuses.js";

/** Counts a round against each dying character, once, however often the GM steps back and forth. */
export async function startRound(combat: Fight): Promise<void> {
  if (combat.round < 2) return;
  for (const character of charactersIn(combat)) {
    const { condition, dying } = character.system;
    const [fight, counted] = dying.lastRound.split(".");
    if (condition !== "dying" || (fight === combat.id && Number(counted) >= combat.round)) continue;
    await write(character, {
      system: { dying: { rounds: dying.rounds + 1, lastRound: `${combat.id}.${combat.round}` } },
    });
  }
  // The surprised lose only their first turn.
  if (combat.round === 2)
    for (const actor of actorsIn(combat).filter(isPerson)) await setStatus(actor, "surprised", false);
}
