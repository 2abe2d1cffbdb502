import { actorAt } from "../../data/lookup.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import type { CardOf } from "../../state/card.js";
import { mustEdit } from "../../state/guards.js";
import { isSettled, retargeted } from "../../state/rows.js";
import { aimFrom, type SituationOverrides } from "./aim.js";
import { saveAttack } from "./corrections.js";
import { refundForcedHit } from "./forced-hit.js";

/** What was ticked or typed when the dice were rolled. Everything else comes from the map. */
function statedOn({ system: { aim, rows } }: CardOf<"attack">): SituationOverrides {
  const ticked = Object.entries(aim.situation).filter(
    ([key, value]) => value && value !== "none" && key !== "adjacent",
  );
  return { ...Object.fromEntries(ticked), modifier: (rows[0] ?? aim).situation.modifier };
}

/** Gives a card other targets. The dice stay. A forced hit moves to a new miss, or is given back if there is none. */
export async function retarget(card: CardOf<"attack">, targets: readonly Figure[]): Promise<void> {
  mustEdit(card);
  const { system } = card;
  const origin = actorAt(system.origin || system.subject.uuid);
  const fresh = aimFrom(origin && figureOf(origin), system, targets, () => statedOn(card)).rows;
  // Someone who is now caught in another blast takes its modifiers.
  const unmoved = system.rows.filter(
    (row) => isSettled(card, row) || fresh.some(({ id, around }) => id === row.id && around === row.around),
  );
  const rows = retargeted(card, unmoved, fresh);
  const dropsForced = system.rows.some((row) => row.forced && !rows.includes(row));
  const heir = dropsForced ? rows.find((row) => !system.hits(row) && !isSettled(card, row)) : undefined;
  await saveAttack(card, {
    aim: system.aim,
    rows: rows.map((row) => (row === heir ? { ...row, forced: true } : row)),
    corrected: system.corrected || system.rows.length > 0,
  });
  if (dropsForced && !heir) await refundForcedHit(card);
}
