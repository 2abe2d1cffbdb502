import { Refusal } from "../../rules/refusal.js";
import { type CardOf, postedAt } from "../../state/card.js";
import { isVoid, standingReceipt } from "../../state/rows.js";
import { undoDamage, undoRows } from "../rows/index.js";
import { refundForcedHit } from "./forced-hit.js";
import { attackCards } from "./rolled.js";

const FIRED_MARKS = ["system.ammo.fired", "system.ammo.burstFired"];

/** Only a gun's first shot or burst of a fight marks it, so that mark has to outlast the shots that follow. */
export async function undoAttack(card: CardOf<"attack"> | CardOf<"volley">, key: string): Promise<void> {
  const marks = card.system.steps.some(({ change }) => change.edits.some(({ path }) => FIRED_MARKS.includes(path)));
  const guns = (one: typeof card) =>
    one.system.rolledAttacks.map(({ values }) => `${values.origin} ${values.weapon.name}`);
  const later = attackCards().filter((other) => postedAt(other) > postedAt(card) && !isVoid(other));
  const isNeeded = marks && later.some((other) => guns(other).some((gun) => guns(card).includes(gun)));
  if (key || !isNeeded) await undoRows(card, key);
  else if (card.system.consequences.some(standingReceipt)) await undoDamage(card);
  else throw new Refusal("laterShot");
  if (card.type === "attack" && isVoid(card) && card.system.rows.some(({ forced }) => forced))
    await refundForcedHit(card);
}
